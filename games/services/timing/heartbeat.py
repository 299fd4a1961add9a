"""Notices outages, in which no sweep ran or no webhook could be received, and adds that time to every running turn.

A system clock that is set forward looks like an outage. One that is set back shows as a heartbeat in the future.
"""

import logging
from datetime import timedelta

from django.conf import settings
from django.db import transaction
from django.db.models import F, QuerySet
from django.db.models.functions import Least
from django.utils import timezone

from games.clock.turn_clock import Alarm
from games.models import Heartbeat, Seat, SeatRequest, Table
from notifications import rewinding, timeline

log = logging.getLogger(__name__)

MISSED_TICKS = 4
LONG_GAP = timedelta(minutes=5)


@transaction.atomic
def beat() -> None:
    heartbeat, _ = Heartbeat.objects.select_for_update().get_or_create(pk=1, defaults={"at": timezone.now()})
    now = timezone.now()
    if heartbeat.at - now > timeline.ticks(MISSED_TICKS):
        _rewind(heartbeat.at - now)
        heartbeat.at, heartbeat.web_at = now, heartbeat.web_at and min(heartbeat.web_at, now)
        heartbeat.save()
    whole_at = min(heartbeat.web_at, now) if heartbeat.web_at and needs_web() else now
    if now - whole_at > timeline.ticks(MISSED_TICKS):
        return  # No web process is up. The heartbeat stays old, so the outage goes on and nobody times out.
    if now - heartbeat.at > timeline.ticks(MISSED_TICKS):
        _give_back(now - heartbeat.at)
    heartbeat.at = whole_at
    heartbeat.save()


def needs_web() -> bool:
    return bool(settings.TWILIO or settings.ANYMAIL)


def note_web_is_up() -> None:
    Heartbeat.objects.update(web_at=timezone.now())


def is_steady() -> bool:
    now, leeway = timezone.now(), timeline.ticks(MISSED_TICKS)
    return Heartbeat.objects.filter(at__range=(now - leeway, now + leeway)).exists()


def is_waiting_for_web() -> bool:
    silent = Heartbeat.objects.filter(web_at__lt=timezone.now() - timeline.ticks(MISSED_TICKS))
    return needs_web() and silent.exists()


def running_clocks() -> QuerySet[Table]:
    return Table.objects.filter(due_at__isnull=False, clock_since__isnull=False, is_practice=False)


def prompt_again(tables: QuerySet[Table]) -> None:
    tables.update(prompt_again=True, due_at=timeline.now())


def _rewind(step: timedelta) -> None:
    log.warning("The system clock was set back by %d s or more.", step.total_seconds())
    rewinding.rewind(step)
    rewinding.shorten_wait(Table.objects.filter(clock_since=None, lost_prompts__gt=0), "due_at", step)
    # A clock that began in what is now the future starts again, and its player needs the new deadline.
    prompt_again(running_clocks().filter(clock_since__gt=timeline.now()))
    rewinding.bring_to_present(running_clocks(), "clock_since")
    running_clocks().update(due_at=timeline.now())  # The next sweep works out each table's real `due_at`.


def _give_back(gap: timedelta) -> None:
    Seat.objects.filter(active=True, leaves_at__isnull=False).update(leaves_at=F("leaves_at") + gap)
    # A last round, or a closing time that fell in the outage, gets the time back too.
    Table.objects.filter(finished_at=None, ends_at__lte=timeline.now()).update(ends_at=F("ends_at") + gap)
    objecting = SeatRequest.objects.filter(counts_from__gt=timeline.now() - gap)
    objecting.update(counts_from=F("counts_from") + gap, expires_at=F("expires_at") + gap)
    # A message that was read just before this sweep, such as a ROLL, has stopped its clock and charged it the outage.
    stopped = Table.objects.filter(status=Table.Status.PLAYING, clock_since=None, clock_left__lt=F("turn_length"))
    stopped.update(clock_left=Least(F("clock_left") + gap, F("turn_length")))
    running = running_clocks()
    # `due_at` is left early. The sweep then finds no alarm due, and works it out again.
    if moved := running.update(clock_left=F("clock_left") + gap, clock_limit=F("clock_limit") + gap):
        log.warning("The clocks stood still for %d s. Deadlines moved: %d.", gap.total_seconds(), moved)
    # A reply sent during the outage may be lost. Prompt again if it was long, or if no reminder is left to come.
    prompt_again(running if gap > LONG_GAP else running.filter(clock_rung=Alarm.LAST_CALL))
