"""How far strangers can count on someone to see a game through."""

from games.engine.events import Called, Claimed, Resigned, TimedOut
from games.models import Player, Seat

GAMES_REMEMBERED = 10
GAMES_ON_TRUST = 2  # Everyone starts with these to their credit, so that one bad day does not mark a newcomer.
FAULTS: dict[type, float] = {TimedOut: 1, Resigned: 0.5}  # Whoever resigns at least keeps nobody waiting.


def of(player: Player) -> float:
    """From 0 to 1, by how they left their latest matched games."""
    left = player.seats.filter(table__is_matched=True, active=False).select_related("table").order_by("-table_id")
    faults = [_fault(seat) for seat in left[:GAMES_REMEMBERED]]
    return 1 - sum(faults) / (len(faults) + GAMES_ON_TRUST)


def _fault(seat: Seat) -> float:
    """Only their last act counts, so a missed turn is forgiven if they came back."""
    for event in reversed(seat.table.history()):
        if isinstance(event, Claimed | Called | TimedOut | Resigned) and event.seat == seat.position:
            return FAULTS.get(type(event), 0)
    return 0
