"""The time that everything runs on: the real one, plus whatever the simulator has skipped."""

from datetime import datetime, timedelta
from functools import cache

from django.conf import settings
from django.db.models import Sum
from django.utils import timezone

from notifications.models import SkippedTime

HOSTS_AGREE_WITHIN = timedelta(seconds=2)


def now() -> datetime:
    return timezone.now() + skipped() if settings.MIA_DEMO else timezone.now()


def in_order(first: datetime, second: datetime) -> bool:
    """For two things that have happened. One that is dated in the future came before the system clock was set back."""
    return first <= second or second <= now() + HOSTS_AGREE_WITHIN < first


def ticks(count: float) -> timedelta:
    return timedelta(seconds=count * settings.MIA_TICK_SECONDS)


def skip(span: timedelta) -> None:
    SkippedTime.objects.create(span=span)
    skipped.cache_clear()


@cache
def skipped() -> timedelta:
    return SkippedTime.objects.aggregate(total=Sum("span"))["total"] or timedelta()
