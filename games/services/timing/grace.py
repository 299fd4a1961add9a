"""Keeps the seats of someone who has opted out of their last channel for a short while, then gives them up."""

from datetime import datetime, timedelta

from games.clock.turn_clock import TurnClock
from games.engine.moves import Resign, TimeOut
from games.letters import Letters
from games.models import Player, Seat, Timer
from games.services import timers, turn_timer
from games.services.sitting import Sitting
from games.services.tables import hosting, lobby, presence, turns
from notifications import inbox, timeline

GRACE = timedelta(hours=1)  # Real time: quiet hours do not stop it.


def begin(player: Player, *, is_certain: bool = True) -> None:
    """A grace that has begun is not moved. An opt-out that anyone could have forged gets a whole turn's length."""
    now = timeline.now()
    for sitting in Sitting.lock_all_of(player):
        table, seat = sitting.table, sitting.seat_of(player)
        if table.is_practice or seat.leaves_at:
            continue
        ends = now + (min(GRACE, table.turn_length) if is_certain else table.turn_length)
        if seat.is_to_move and not table.is_paused:
            ends = min(ends, table.clock.deadline(seat.schedule, now))  # Or STOP and START would put off a timeout.
        _set(seat, ends)
        _set_timer(sitting)


def cancel(player: Player) -> None:
    """They are back. A turn that began while we could not prompt them starts again."""
    if not player.seats.filter(active=True, leaves_at__isnull=False).exists():
        return
    for sitting in Sitting.lock_all_of(player):
        _set(sitting.seat_of(player), None)
        _set_timer(sitting)
        if sitting.is_timing(player) and sitting.table.shown_at is None and not sitting.table.is_paused:
            turn_timer.set_clock(sitting, TurnClock.fresh(sitting.table.turn_length))
            turn_timer.prompt_later(sitting)  # The answer to START prompts them at once, but a page does not.


def end_due(sitting: Sitting, letters: Letters) -> None:
    """Deal with the seat whose grace ends first, and set the timer for the next."""
    now, table, leaving = timeline.now(), sitting.table, _leaving(sitting)
    if not leaving or min(leaving.values()) > now:
        _set_timer(sitting)
        return
    seat, last_end = min(leaving, key=leaving.__getitem__), max(leaving.values())
    if inbox.has_waiting(seat.person.contacts(), seat.leaves_at):
        timers.set_for(table, Timer.Kind.GRACE, now + timeline.ticks(0.5))  # Their START may be on its way to us.
    elif last_end > now and table.is_playing and presence.would_abandon(sitting, seat, Resign()):
        timers.set_for(table, Timer.Kind.GRACE, last_end)  # Nobody is waiting, and the other may still come back.
    else:
        _set(seat, None)
        if presence.has_opted_out(seat.person):  # They may have connected another channel meanwhile.
            move_for_absent(sitting, seat, Resign(), letters)
            hosting.step_down(sitting, seat, letters)
        _set_timer(sitting)


def move_for_absent(sitting: Sitting, seat: Seat, move: TimeOut | Resign, letters: Letters) -> None:
    """Time a player out or give up their seat, unless that would hand the game to someone who has gone too."""
    if sitting.table.is_lobby:
        lobby.leave(sitting, seat, letters)
    elif presence.would_abandon(sitting, seat, move):
        turns.abandon(sitting, letters)
    else:
        turns.move(sitting, seat, move, letters)


def _leaving(sitting: Sitting) -> dict[Seat, datetime]:
    return {seat: seat.leaves_at for seat in sitting.people if seat.active and seat.leaves_at}


def _set(seat: Seat, leaves_at: datetime | None) -> None:
    seat.leaves_at = leaves_at
    seat.save(update_fields=["leaves_at"])


def _set_timer(sitting: Sitting) -> None:
    if leaving := _leaving(sitting):
        timers.set_for(sitting.table, Timer.Kind.GRACE, min(leaving.values()))
    else:
        timers.clear(sitting.table, Timer.Kind.GRACE)
