"""Who hears of an event at once. The rest catch up in their next prompt."""

from collections.abc import Sequence

from games.engine.events import (
    Abandoned,
    Arrived,
    Called,
    Claimed,
    Closed,
    Event,
    LastRound,
    Resigned,
    RolledOff,
    SatIn,
    TimedOut,
    WentOut,
    Won,
)
from games.letters import Body, Letters
from games.models import Seat
from games.services.sitting import Sitting
from games.terms import Following

FOLLOWED: dict[Following, tuple[type[Event], ...]] = {
    Following.TURNS: (),
    Following.ROUNDS: (Called, TimedOut, Resigned, SatIn),
    Following.ALL: (Called, TimedOut, Resigned, SatIn, Claimed),
}
Ending = Closed | RolledOff | Won | Abandoned


def tell(sitting: Sitting, events: Sequence[Event], letters: Letters) -> None:
    for seat in sitting.people:
        if not letters.is_from_page(seat) and any(_hears(seat, event) for event in events):
            letters.to(seat).include(Body.NEWS)


def concerns(position: int, event: Event) -> bool:
    """Whether a seat must be told of this, whatever it follows and however short the message."""
    match event:
        case Called(seat=caller, claimant=claimant):
            return position in (caller, claimant)
        case Claimed() | TimedOut() | Resigned() | WentOut() | Arrived() | SatIn():
            return event.seat == position
    return isinstance(event, Ending)


def follows(seat: Seat, event: Event) -> bool:
    """Whether they want this as it happens. The last round changes how to play, so everyone at the table does."""
    return (seat.active or seat.watching) and isinstance(event, (LastRound, *FOLLOWED[seat.person.following]))


def _hears(seat: Seat, event: Event) -> bool:
    if seat.held_by_bot and not isinstance(event, Resigned | WentOut | Ending):
        return False
    return concerns(seat.position, event) or follows(seat, event)
