"""Blocking someone from the page of a table that they sit at."""

from dataclasses import dataclass

from django.http import QueryDict

from games.letters import Letters
from games.models import Player, Seat
from games.services.people import blocks
from games.services.refused import Refused
from games.services.sitting import Sitting

ACTIONS = ("block", "unblock")


@dataclass(frozen=True)
class Neighbour:
    seat_id: int
    name: str
    is_blocked: bool


def neighbours(sitting: Sitting, viewer: Player | None) -> list[Neighbour]:
    """For the viewer's own eyes."""
    if viewer is None or not (others := _others(sitting, viewer)):
        return []
    blocked = set(viewer.blocks.values_list("blocked", flat=True))
    return [Neighbour(seat.pk, seat.name, seat.player_id in blocked) for seat in others]


def act(sitting: Sitting, player: Player, form: QueryDict, letters: Letters) -> None:
    seat = next((seat for seat in _others(sitting, player) if str(seat.pk) == form.get("seat")), None)
    if seat is None:
        raise Refused("table_page.seat_is_empty")
    if form.get("do") == "block":
        blocks.block_and_tell(player, seat.person, seat.name, letters)
    elif made := player.blocks.filter(blocked=seat.person).first():
        blocks.unblock(made, letters)
    else:
        letters.answer.say("blocks.unblocked", name=seat.name)


def _others(sitting: Sitting, viewer: Player) -> list[Seat]:
    """Nobody, for someone who only has the link."""
    table, others = sitting.table, [seat for seat in sitting.people if seat.player != viewer]
    has_met = (
        len(others) < len(sitting.people)
        or table.watchers.filter(player=viewer).exists()
        or table.invitations.filter(contact__owner__player=viewer).exists()
    )
    return others if has_met else []
