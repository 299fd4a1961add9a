"""A table's closing time: fixing it, putting it into words, and playing for those whom it cannot wait for."""

from datetime import time, timedelta
from typing import Protocol
from zoneinfo import ZoneInfo

from games.clock import closing_time
from games.letters import Letters
from games.models import Seat, Timer
from games.services import timers
from games.services.sitting import Sitting
from games.services.tables import turns
from notifications import timeline
from notifications.wording import Phrase, phrase


class Ending(Protocol):
    """A closing time as it was asked for: in a command, or of a table or a league."""

    @property
    def ends_after(self) -> timedelta | None: ...
    @property
    def ends_on(self) -> int | None: ...
    @property
    def ends_time(self) -> time | None: ...


def fix(sitting: Sitting, letters: Letters) -> None:
    """As the game begins, turn what the host asked for into a moment, and tell the table. The caller saves."""
    table, now = sitting.table, timeline.now()
    if table.ends_after is not None:
        table.ends_at = now + table.ends_after
    elif table.ends_on is not None:
        host = next(seat.person for seat in sitting.people if seat.is_host)
        table.ends_at = closing_time.on_weekday(table.ends_on, ZoneInfo(host.zone), now, table.ends_time)
    else:
        return
    timers.set_for(table, Timer.Kind.CLOSING, closing_time.notice_at(now, table.ends_at))
    for seat in sitting.people:
        letters.to(seat).add_postscript("closing.fixed", at=seat.person.local_time(table.ends_at))


def as_asked(ending: Ending) -> dict[str, float | str | None]:
    """The facts that the `closing.terms` wording needs."""
    after, at = ending.ends_after, ending.ends_time
    return {
        "ends_after_seconds": after.total_seconds() if after else None,
        "ends_on": ending.ends_on,
        "ends_time": f"{at:%H:%M}" if at else None,
    }


def standing(seat: Seat) -> Phrase | None:
    """For STATUS. None unless the game is running, and has a closing time."""
    table = seat.table
    if table.ends_at is None or not table.is_playing:
        return None
    if table.state.closing and table.last_moment:
        return phrase("leagues.last_hand", at=seat.person.local_time(table.last_moment))
    if table.state.closing:
        return phrase("closing.in_last_round", cutoff=seat.person.local_time(closing_time.cutoff(table.ends_at)))
    return phrase("closing.ahead", at=seat.person.local_time(table.ends_at))


def note_absence(sitting: Sitting, seat: Seat, span: timedelta, letters: Letters) -> None:
    """Someone has just gone away for this long. The last round does not wait for them."""
    table = sitting.table
    if table.ends_at is None or not table.is_playing or timeline.now() + span <= table.ends_at:
        return
    at = None if table.state.closing else seat.person.local_time(table.ends_at)
    letters.answer.say("closing.while_away", code=table.code, at=at)
    if table.state.closing and seat.is_to_move and not table.is_paused:
        play_for(sitting, [seat], letters)


def play_for(sitting: Sitting, seats: list[Seat], letters: Letters) -> None:
    """Bots play these seats, the mover's among them, until it is someone else's turn. They do not keep the seats."""
    borrowed = [seat for seat in seats if not seat.held_by_bot]
    for seat in borrowed:
        seat.held_by_bot = True
    turns.hand_to_bot(sitting, letters)
    for seat in borrowed:
        seat.held_by_bot = False
