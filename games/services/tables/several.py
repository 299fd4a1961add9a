"""For a player at several tables: which is the most urgent, and when a move needs its table's code."""

from datetime import datetime, timedelta

from games.models import Seat
from games.services.sitting import Sitting
from notifications import timeline

LATE_ANSWERS_COME_WITHIN = timedelta(days=1)
PRACTICE_ANSWERS_COME_WITHIN = timedelta(minutes=3)


def is_awaited(seat: Seat) -> bool:
    """Whether the table waits for this seat's move now."""
    return seat.is_to_move and not seat.paused and not seat.table.is_paused


def deadline(sitting: Sitting, reader: Seat) -> datetime | None:
    """Of the turn in progress. Someone else's has none until their prompt has reached them."""
    table = sitting.table
    if not table.is_playing or table.is_practice or table.is_paused or not (reader.is_to_move or table.clock_since):
        return None
    return table.clock.deadline(sitting.mover.schedule, timeline.now())


def urgency(sitting: Sitting, seat: Seat) -> tuple[float, ...]:
    """A key to sort by: their own moves, then the other games, each by deadline. Those that they are out of go last."""
    table, due = sitting.table, deadline(sitting, seat)
    return not is_awaited(seat), not seat.active, table.is_practice, due.timestamp() if due else float("inf"), table.pk


def may_answer_late(seat: Seat) -> bool:
    """Whether their next move could be meant for a turn that was cut short at this seat.

    Practice counts only if they were in the thick of it when a real table cut in.
    """
    table, now = seat.table, timeline.now()
    if table.is_practice:
        return table.is_playing and table.shown_at is not None and now - table.shown_at < PRACTICE_ANSWERS_COME_WITHIN
    return seat.missed_at is not None and now - seat.missed_at <= LATE_ANSWERS_COME_WITHIN


def needs_code(seat: Seat) -> bool:
    """Whether a text that answers this seat's prompt could be taken for an answer to another table."""
    return any(_competes(other, seat) for other in seat.others_in_mind)


def _competes(other: Seat, seat: Seat) -> bool:
    is_alike = other.is_to_move and other.table.state.step is seat.table.state.step
    if not other.table.is_practice:
        return is_alike or may_answer_late(other)
    is_paused_by_this = seat.table.shown_at is None  # The first showing of a turn pauses practice.
    if other.paused or is_paused_by_this:
        return is_alike and (other.missed_at is not None or not other.paused) and may_answer_late(other)
    return is_alike
