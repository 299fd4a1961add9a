"""Starts and stops the mover's clock. Each function saves the table, with `due_at` set to what comes next:

running      the next reminder, or the timeout
stopped      when to give up on the prompt that it waits for, and send another
practice     when the game lapses
paused       nothing, since a timer ends the pause
"""

from dataclasses import replace
from datetime import timedelta

from games.clock.turn_clock import TurnClock
from games.letters import Body, Letters
from games.models import Seat
from games.services.refused import Refused
from games.services.sitting import Sitting
from notifications import timeline
from notifications.plumbing.prepared import store

PRACTICE_LAPSES_AFTER = timedelta(days=14)
# Longer than a quiet weekend and than the outbox's retries, so a prompt not accepted by then is lost.
PROMPT_IS_LOST_AFTER = timedelta(days=3)
LONGEST_WAIT_TO_PROMPT_AGAIN_TICKS = 960
MOST_LOST_PROMPTS = 100
CLOCK_FIELDS = ("clock_left", "clock_since", "clock_rung", "clock_limit", "prompt_again", "due_at")


def new_turn(sitting: Sitting, letters: Letters) -> None:
    table = sitting.table
    table.shown_at, table.lost_prompts = None, 0
    letters.to(sitting.mover).prompt(sitting.mover)
    set_clock(sitting, TurnClock.fresh(table.turn_length))


def hand_over_dice(sitting: Sitting, letters: Letters) -> None:
    """After ROLL the clock waits for the dice to arrive, which on a page is at once."""
    mover, now = sitting.mover, timeline.now()
    clock = sitting.table.clock.stop(mover.schedule, now)
    if letters.is_from_page(mover):
        clock = clock.start(now)
    else:
        letters.to(mover).prompt(mover)
    set_clock(sitting, clock)


def prompt_afresh(sitting: Sitting, letters: Letters) -> None:
    letters.to(sitting.mover).prompt(sitting.mover, Body.REMINDER)
    suspend(sitting)


def start(sitting: Sitting) -> None:
    if sitting.table.clock_since is None:
        set_clock(sitting, sitting.table.clock.start(timeline.now()), only=CLOCK_FIELDS)


def suspend(sitting: Sitting, at_least: timedelta = timedelta()) -> None:
    """Stop the clock because we failed to reach the mover.

    Its `limit` is dropped too: that is a fixed moment, which would come nearer while the clock is stopped.
    """
    stopped = sitting.table.clock.stop(sitting.mover.schedule, timeline.now(), at_least)
    set_clock(sitting, replace(stopped, limit=None))


def hold(sitting: Sitting) -> None:
    """Stop the clock of a table that has just been paused."""
    set_clock(sitting, sitting.table.clock.stop(sitting.mover.schedule, timeline.now()))


def release(sitting: Sitting, paused_for: timedelta, letters: Letters) -> None:
    """After a pause the clock goes on from where it stood, once a fresh prompt has reached the mover."""
    clock = sitting.table.clock
    letters.to(sitting.mover).prompt(sitting.mover)
    set_clock(sitting, replace(clock, limit=clock.limit and clock.limit + paused_for))


def require_unpaused(seat: Seat) -> None:
    if seat.table.is_paused:
        raise Refused("hosting.not_while_paused", at=seat)


def reschedule(sitting: Sitting, clock: TurnClock, letters: Letters) -> None:
    """Save the clock after the mover's waking hours have changed, and put the new deadline in our answer."""
    table, mover, now = sitting.table, sitting.mover, timeline.now()
    if clock.since is None or table.prompt_again:
        # A coming prompt will give the deadline. Leave `due_at`, which says when to send that prompt again.
        table.set_clock(clock)
        table.save()
        return
    clock = clock.keeping_limit_out_of_night(mover.schedule, now)
    set_clock(sitting, clock)
    if letters.answer.body is Body.STATUS and letters.answer.seat_id == mover.pk:
        return
    deadline = mover.person.local_time(clock.deadline(mover.schedule, now))
    is_limited = clock.is_held_to_limit(mover.schedule, now)
    letters.answer.say("preferences.deadline", code=table.code, deadline=deadline, is_limited=is_limited)


def prompt_later(sitting: Sitting) -> None:
    """We could not get the prompt out. Try again, less often each time, until the operator has mended it."""
    table = sitting.table
    table.lost_prompts = min(table.lost_prompts + 1, MOST_LOST_PROMPTS)
    table.due_at = timeline.now() + timeline.ticks(min(4**table.lost_prompts, LONGEST_WAIT_TO_PROMPT_AGAIN_TICKS))
    table.save()


def set_clock(sitting: Sitting, clock: TurnClock, *, only: tuple[str, ...] = ()) -> None:
    """Every start of a clock comes through here, so nothing can start that of a paused table."""
    table = sitting.table
    table.set_clock(replace(clock, since=None) if table.is_paused else clock)
    table.prompt_again = False
    if table.is_paused:
        table.due_at = None
    elif table.is_practice:
        table.due_at = timeline.now() + PRACTICE_LAPSES_AFTER
    elif clock.since is None:
        table.due_at = timeline.now() + PROMPT_IS_LOST_AFTER
    else:
        table.due_at = clock.next_alarm_at(sitting.mover.schedule)
    store(table, *only)


def mark_shown(seat: Seat) -> None:
    """From now on, a text from the mover can be an answer to this turn. The caller holds the table's lock."""
    table = seat.table
    if table.shown_at is not None:
        return
    table.shown_at = timeline.now()
    store(table, "shown_at")
    for other in seat.elsewhere:
        if other.table.is_practice and not other.paused:
            other.paused, other.missed_at = True, table.shown_at
            store(other, "paused", "missed_at")
