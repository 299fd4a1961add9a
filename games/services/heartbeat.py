"""Notices when the clocks went unswept, and gives every player that time back."""

import logging
from datetime import timedelta

from django.db import transaction
from django.db.models import F
from django.utils import timezone

from games.models import Heartbeat, Table
from notifications import timeline

log = logging.getLogger(__name__)

MISSED_TICKS = 4
# Replies sent during a gap this long have probably been dropped by their provider.
LONG_GAP = timedelta(minutes=5)


@transaction.atomic
def beat() -> None:
    heartbeat, _ = Heartbeat.objects.select_for_update().get_or_create(pk=1, defaults={"at": timezone.now()})
    now = timezone.now()
    if now - heartbeat.at > timeline.ticks(MISSED_TICKS):
        _give_back(now - heartbeat.at)
    heartbeat.at = now
    heartbeat.save()


def is_steady() -> bool:
    return Heartbeat.objects.filter(at__gte=timezone.now() - timeline.ticks(MISSED_TICKS)).exists()


def _give_back(gap: timedelta) -> None:
    running = Table.objects.filter(due_at__isnull=False, clock_since__isnull=False, is_practice=False)
    # Alarms then ring early, find nothing due and set themselves again.
    changes: dict[str, object] = {"clock_left": F("clock_left") + gap, "clock_limit": F("clock_limit") + gap}
    if gap > LONG_GAP:
        changes |= {"prompt_again": True, "due_at": timeline.now()}
    if moved := running.update(**changes):
        log.warning("The clocks went unswept for %d s. %d deadlines have moved.", gap.total_seconds(), moved)
