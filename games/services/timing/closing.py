"""What a table's closing timer brings, in turn: a notice, the last round, and that round's cutoff.

Which of them is due is worked out from the table, so the timer may ring early after `ends_at` has been put off.
"""

from datetime import datetime

from games.clock.closing_time import LONGEST_NOTICE, cutoff, is_absent
from games.letters import Letters
from games.models import Timer
from games.services import timers
from games.services.sitting import Sitting
from games.services.tables import closing_time, turns
from notifications import timeline


def ring(sitting: Sitting, letters: Letters) -> None:
    table = sitting.table
    if table.last_moment and table.last_moment <= timeline.now():
        for seat in sitting.people:
            if seat.active:
                letters.to(seat).say("leagues.out_of_time")
        turns.close(sitting, letters)
    elif again_at := _act(sitting, letters):
        timers.set_for(table, Timer.Kind.CLOSING, min(again_at, table.last_moment or again_at))


def _act(sitting: Sitting, letters: Letters) -> datetime | None:
    """Returns when to look again."""
    table, now = sitting.table, timeline.now()
    assert table.ends_at is not None
    if table.paused_until:
        return max(table.paused_until, now + timeline.ticks(0.5))
    if table.state.closing:
        if now < cutoff(table.ends_at):
            return cutoff(table.ends_at)
        _cut_off(sitting, letters)
        return None
    if now < table.ends_at - LONGEST_NOTICE:
        return table.ends_at - LONGEST_NOTICE
    if now < table.ends_at:
        _give_notice(sitting, table.ends_at, letters)
        return table.ends_at
    _call_last_round(sitting, letters)
    return cutoff(table.ends_at) if table.is_playing else None


def _give_notice(sitting: Sitting, ends_at: datetime, letters: Letters) -> None:
    """The outbox holds a text until its reader wakes. One that would come after the closing time is not written."""
    for seat in sitting.people:
        if seat.active and seat.person.schedule().next_waking(timeline.now()) < ends_at:
            letters.to(seat).say("closing.near", at=seat.person.local_time(ends_at))


def _call_last_round(sitting: Sitting, letters: Letters) -> None:
    now = timeline.now()
    absent = [seat for seat in sitting.people if seat.active and not seat.held_by_bot and is_absent(seat.schedule, now)]
    for seat in absent:
        letters.to(seat).say("closing.absent")
    turns.call_last_round(sitting, letters)
    if any(seat.is_to_move for seat in absent):
        closing_time.play_for(sitting, absent, letters)


def _cut_off(sitting: Sitting, letters: Letters) -> None:
    table = sitting.table
    # If the mover has been awake and their clock is stopped, we failed to send the prompt. That must cost no strike.
    time_awake = sitting.mover.schedule.waking_between(table.events.latest("number").at, timeline.now())
    is_our_failure = table.clock_since is None and bool(time_awake)
    for seat in sitting.people:
        if seat.active:
            letters.to(seat).say("closing.cut_off", is_void=is_our_failure)
    if is_our_failure:
        turns.close(sitting, letters)
    else:
        closing_time.play_for(sitting, sitting.people, letters)
