"""The ladder of ranks, as the table and practice pages draw it and post from it."""

from dataclasses import dataclass

from django.http import QueryDict

from games.engine.moves import Call, Claim, Play, Roll
from games.engine.ranks import RANKS, Rank
from games.engine.view import View
from games.services.refused import Refused

CLAIMS = {str(rank): Claim(rank) for rank in RANKS}


@dataclass(frozen=True)
class Rung:
    rank: Rank
    is_legal: bool
    is_claimed: bool
    is_held: bool


def ladder_of(view: View) -> list[Rung]:
    legal = view.legal_claims
    return [Rung(rank, rank in legal, rank == view.claim, rank == view.dice) for rank in RANKS]


def play_in(form: QueryDict) -> Play:
    """The move that a form asks for. Its `do` must be roll, call or claim."""
    if form["do"] != "claim":
        return Roll() if form["do"] == "roll" else Call()
    if claim := CLAIMS.get(form.get("rank", "")):
        return claim
    raise Refused("table_page.no_claim")
