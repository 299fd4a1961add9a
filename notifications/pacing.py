"""Keeps each channel to its provider's rate, across all workers."""

import time
from datetime import timedelta

from django.conf import settings
from django.db import transaction
from django.utils import timezone

from notifications.models import SendingPace
from notifications.outbox import has_ready


def wait_for_slot(channel: str) -> None:
    """Called before a message is picked, so that an answer queued during the wait still goes first."""
    rate = settings.MIA_SENDS_PER_SECOND[channel]
    if not rate or not has_ready(channel):
        return
    with transaction.atomic():
        paces = SendingPace.objects.select_for_update()
        pace, _ = paces.get_or_create(channel=channel, defaults={"next_slot": timezone.now()})
        slot = max(pace.next_slot, timezone.now())
        pace.next_slot = slot + timedelta(seconds=1 / rate)
        pace.save()
    time.sleep(max((slot - timezone.now()).total_seconds(), 0))
