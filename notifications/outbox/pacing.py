"""Keeps each channel to its provider's rate, across all workers."""

import time
from datetime import timedelta

from django.conf import settings
from django.db import transaction
from django.utils import timezone

from notifications.models import SendingPace
from notifications.outbox import has_ready

MOST_WORKERS = 16


def wait_for_slot(channel: str) -> None:
    """Called before a message is picked, so that an answer queued during the wait still goes first."""
    rate = settings.MIA_SENDS_PER_SECOND.get(channel)
    if not rate or not has_ready(channel):
        return
    with transaction.atomic():
        paces = SendingPace.objects.select_for_update()
        pace, _ = paces.get_or_create(channel=channel, defaults={"next_slot": timezone.now()})
        now, spacing = timezone.now(), timedelta(seconds=1 / rate)
        wait = max(pace.next_slot - now, timedelta())
        if wait > spacing * settings.MIA_SEND_LANES * MOST_WORKERS:
            wait = spacing  # A lane holds one slot at a time, so no queue is this long: the system clock was set back.
        pace.next_slot = now + wait + spacing
        pace.save()
    time.sleep(wait.total_seconds())
