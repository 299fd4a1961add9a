"""Who hears of an event at once. The rest catch up in their next prompt."""

from collections.abc import Sequence

from games.engine.events import Called, Claimed, Event, Resigned, TimedOut, WentOut, Won
from games.letters import Body, Letters
from games.models import Seat
from games.services.sitting import Sitting
from games.terms import Following

FOLLOWED: dict[Following, tuple[type[Event], ...]] = {
    Following.TURNS: (),
    Following.ROUNDS: (Called, TimedOut, Resigned),
    Following.ALL: (Called, TimedOut, Resigned, Claimed),
}


def tell(sitting: Sitting, events: Sequence[Event], letters: Letters) -> None:
    for seat in sitting.people:
        if not letters.is_from_page(seat) and any(_hears(seat, event) for event in events):
            letters.to(seat).include(Body.NEWS)


def concerns(position: int, event: Event) -> bool:
    """Whether a seat must be told of this, whatever it follows and however short the message."""
    match event:
        case Called(seat=caller, claimant=claimant):
            return position in (caller, claimant)
        case Claimed() | TimedOut() | Resigned() | WentOut():
            return event.seat == position
    return isinstance(event, Won)


def _hears(seat: Seat, event: Event) -> bool:
    if seat.held_by_bot and not isinstance(event, Resigned | WentOut | Won):
        return False
    if concerns(seat.position, event):
        return True
    return (seat.active or seat.watching) and isinstance(event, FOLLOWED[seat.person.following])
