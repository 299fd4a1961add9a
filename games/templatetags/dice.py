"""Draws dice and strikes: `{% load dice %}`, then `{% dice rank %}`, `{% cup rank %}` or `{% strikes 2 5 %}`."""

from django import template
from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.translation import pgettext

from games.engine.ranks import Rank

register = template.Library()

# Each face, row by row.
_PIPS = {
    1: ("   ", " o ", "   "),
    2: ("  o", "   ", "o  "),
    3: ("  o", " o ", "o  "),
    4: ("o o", "   ", "o o"),
    5: ("o o", " o ", "o o"),
    6: ("o o", "o o", "o o"),
}


@register.filter
def pips(face: int) -> list[list[bool]]:
    """Three rows of three places, true where the face has a pip."""
    return [[place == "o" for place in row] for row in _PIPS[face]]


@register.filter
def rank_name(rank: Rank | str) -> str:
    return pgettext("the claim 2-1", "MiA!") if isinstance(rank, Rank) and rank.is_mia else str(rank)


@register.filter
def chip(dice: Rank | str) -> SafeString:
    return format_html('<span class="chip">{}</span>', dice)


@register.filter
def claim_chip(claim: Rank) -> SafeString:
    return format_html('<span class="chip chip--claim">{}</span>', rank_name(claim))


@register.inclusion_tag("partials/dice.html")
def dice(rank: Rank | str, claimed: bool = False) -> dict[str, object]:
    """Real dice are solid. A claim is only someone's word, so it is drawn in outline."""
    rank = Rank.parse(rank) if isinstance(rank, str) else rank
    return {"rank": rank, "faces": (rank.high, rank.low), "claimed": claimed}


@register.inclusion_tag("partials/cup.html")
def cup(rank: Rank | str | None = None) -> dict[str, object]:
    """With a rank the cup lifts to show it. Without one it stays down, and the page holds no dice to peek at."""
    return {"rank": rank}


@register.inclusion_tag("partials/strikes.html")
def strikes(taken: int, to_lose: int) -> dict[str, object]:
    return {"taken": taken, "to_lose": to_lose, "marks": strike_marks(taken, to_lose)}


@register.filter
def strike_marks(taken: int, to_lose: int) -> list[bool]:
    return [mark < taken for mark in range(to_lose)]
