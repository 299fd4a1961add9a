"""PAUSE and RESUME. While a table is paused, `turn_timer` runs no clock and `turns` takes no move."""

from datetime import datetime, timedelta

from games.letters import Letters
from games.models import Seat, Table, Timer
from games.services import timers, turn_timer
from games.services.refused import Refused
from games.services.sitting import Sitting
from games.services.tables import hosting
from notifications import timeline

LONGEST_PAUSE = timedelta(days=3)
ALLOWANCE = timedelta(days=7)
# Each pause gives the mover at least their last reminder's time again, so the number of pauses is bounded too.
LEAST_COUNTED = timedelta(hours=12)
# Of a game with a closing time. Otherwise a host who leads could pause until the close.
CLOSING_SHARE = 1 / 4


def pause(sitting: Sitting, asker: Seat, letters: Letters) -> None:
    hosting.require_game(sitting, asker)
    hosting.require_host(sitting, asker)
    table, now = sitting.table, timeline.now()
    if table.is_paused:
        raise Refused("hosting.already_paused", at=asker)
    until = _latest_end(table, asker, now)
    hosting.require_no_strike_looming(sitting, asker)
    table.paused_at, table.paused_until = now, until
    turn_timer.hold(sitting)
    timers.set_for(table, Timer.Kind.RESUME, until)
    letters.answer_about(asker).say("hosting.paused", until=asker.person.local_time(until))
    for other in sitting.listeners(asker):
        letters.to(other).say("hosting.told_paused", host=asker.name, until=other.person.local_time(until))


def resume(sitting: Sitting, asker: Seat, letters: Letters) -> None:
    hosting.require_game(sitting, asker)
    hosting.require_host(sitting, asker)
    if not sitting.table.is_paused:
        raise Refused("hosting.not_paused", at=asker)
    timers.clear(sitting.table, Timer.Kind.RESUME)
    end_pause(sitting, letters)


def end_pause(sitting: Sitting, letters: Letters) -> None:
    table, mover = sitting.table, sitting.mover
    if table.paused_at is None:
        return
    lasted = max(timeline.now() - table.paused_at, timedelta())
    table.paused_for += max(lasted, LEAST_COUNTED)
    if timers.due_at(table, Timer.Kind.CLOSING) == table.paused_until:  # It fell due in the pause, and was put off.
        timers.set_for(table, Timer.Kind.CLOSING, timeline.now())
    table.paused_at = table.paused_until = None
    for seat in sitting.people:
        if seat == mover:
            letters.to(seat).say("hosting.resumed")
        elif letters.is_from_page(seat):
            continue
        elif seat.is_host or seat.watching or (seat.active and not seat.held_by_bot):
            letters.to(seat).say("hosting.resumed", name=mover.name)
    turn_timer.release(sitting, lasted, letters)


def _latest_end(table: Table, asker: Seat, now: datetime) -> datetime:
    allowance, latest = ALLOWANCE, now + LONGEST_PAUSE
    if table.ends_at:
        began_at = table.events.earliest("number").at
        allowance = min(allowance, (table.ends_at - began_at) * CLOSING_SHARE)
        latest = min(latest, table.ends_at - table.turn_length)
    if table.state.closing or latest <= now:
        raise Refused("hosting.too_near_the_close", at=asker)
    if table.paused_for >= allowance:
        raise Refused("hosting.no_pause_left", at=asker)
    return min(latest, now + allowance - table.paused_for)
