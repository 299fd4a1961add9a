"""What happens when a table's `due_at` comes: a reminder, a timeout, or the end of an idle table."""

from dataclasses import replace

from games.clock.turn_clock import Alarm
from games.engine.moves import Resign, TimeOut
from games.letters import Body, Letters
from games.models import Table
from games.services import turn_timer
from games.services.sitting import Sitting
from games.services.tables import lobby, presence
from games.services.timing import grace, heartbeat
from notifications import inbox, timeline


def ring(sitting: Sitting, letters: Letters) -> None:
    table = sitting.table
    if table.is_lobby:
        lobby.expire(sitting, letters)
    elif table.is_practice:
        sitting.finish()
        table.save()
    elif table.clock_since is None or table.prompt_again:
        turn_timer.prompt_afresh(sitting, letters)
    elif heartbeat.is_steady():
        _ring_turn(sitting, letters)
    else:
        # An outage is about to move every deadline, so even a reminder would give the wrong time.
        _look_again_soon(table)


def _look_again_soon(table: Table) -> None:
    table.due_at = timeline.now() + timeline.ticks(0.5)
    table.save(update_fields=["due_at"])


def _ring_turn(sitting: Sitting, letters: Letters) -> None:
    mover, clock, now = sitting.mover, sitting.table.clock, timeline.now()
    alarm, schedule = clock.ringing(mover.schedule, now), mover.schedule
    asleep = schedule.is_quiet(now)
    if alarm is Alarm.NONE:
        turn_timer.set_clock(sitting, clock)
    elif asleep and not clock.is_held_to_limit(schedule, now):
        # The alarm fell due just before quiet hours, which began before this sweep. Put it off until they wake.
        turn_timer.set_clock(sitting, clock.stop(schedule, now).start(now))
    elif alarm is Alarm.TIMEOUT:
        _time_out(sitting, letters)
    elif asleep and mover.person.preferred_contact.via.wakes_reader:
        # They moved their quiet hours over this deadline. Our answer gave the deadline, so skip the reminder.
        turn_timer.set_clock(sitting, replace(clock, rung=alarm))
    elif alarm is Alarm.HALFWAY:
        letters.to(mover).prompt(mover, Body.REMINDER)
        turn_timer.set_clock(sitting, replace(clock, rung=alarm))
    else:
        _last_call(sitting, letters)


def _last_call(sitting: Sitting, letters: Letters) -> None:
    mover = sitting.mover
    letter = letters.to(mover)
    letter.prompt(mover, Body.LAST_CALL)
    if other := mover.person.other_contact(besides=[mover.person.preferred_contact_id]):
        letter.tried = [other.pk]
        letters.to_contact(other, replace(letter, tried=[mover.person.preferred_contact_id]))
    stopped = sitting.table.clock.stop(mover.schedule, timeline.now())
    turn_timer.set_clock(sitting, replace(stopped, rung=Alarm.LAST_CALL))


def _time_out(sitting: Sitting, letters: Letters) -> None:
    table, mover = sitting.table, sitting.mover
    contacts = mover.person.contacts()
    if inbox.has_waiting(contacts, table.clock.deadline(mover.schedule, timeline.now())):
        _look_again_soon(table)
    elif table.clock_since and inbox.has_set_aside(contacts, since=table.clock_since):
        turn_timer.prompt_afresh(sitting, letters)
    elif table.clock_since and not table.lost_prompts and inbox.has_held_reply(contacts, since=table.clock_since):
        # A reply from an unconfirmed address delays the timeout only once a turn, since anyone who was
        # forwarded the prompt could send one.
        table.lost_prompts += 1
        turn_timer.prompt_afresh(sitting, letters)
    else:
        grace.move_for_absent(sitting, mover, Resign() if presence.has_opted_out(mover.person) else TimeOut(), letters)
