"""The last week's sending, for the status page. Days are UTC's."""

from dataclasses import dataclass
from datetime import date, datetime, timedelta

from django.db.models import Count, Q, Sum

from mia_project.monitoring.vitals import newest_outbound
from notifications import timeline
from notifications.channels import registry
from notifications.models import DailySpend, OutboundMessage

Status = OutboundMessage.Status

DAY = timedelta(days=1)
DAYS_SHOWN = 7
CAUSES_SHOWN = 20


@dataclass(frozen=True)
class Day:
    date: date
    messages: list[int]  # For each channel, in the order of `columns`.
    segments: int
    budget_used: int | None  # Counts attempts too, and only while there is a budget.


@dataclass(frozen=True)
class Failures:
    channel: str
    cause: str
    retrying: int
    given_up: int


def columns() -> dict[str, str]:
    """Each channel's label, by its name, in alphabetical order."""
    return dict(sorted(registry.choices()))


def days(since: datetime | None) -> list[Day]:
    """Today first. Days before `since` are left out, or they would look like days with no messages."""
    starts = [_first_midnight() + DAY * number for number in reversed(range(DAYS_SHOWN))]
    channels = columns()
    sums: dict[str, Count | Sum] = {}
    for start in starts:
        on_day = Q(accepted_at__gte=start, accepted_at__lt=start + DAY)
        sums[f"segments_{start.day}"] = Sum("segments", filter=on_day, default=0)
        for name in channels:
            sums[f"{name}_{start.day}"] = Count("id", filter=on_day & Q(channel=name))
    totals = newest_outbound().filter(accepted_at__gte=starts[-1]).aggregate(**sums)
    spent = dict(DailySpend.objects.filter(day__gte=starts[-1].date()).values_list("day", "segments"))
    return [
        Day(day, [totals[f"{name}_{day.day}"] for name in channels], totals[f"segments_{day.day}"], spent.get(day))
        for day in map(datetime.date, starts)
        if since is None or day >= since.date()
    ]


def failures() -> list[Failures]:
    """The commonest first."""
    troubled = newest_outbound().filter(created_at__gte=_first_midnight()).exclude(error="")
    counted = troubled.values_list("channel", "error").annotate(
        retrying=Count("id", filter=Q(status__in=[Status.RETRYING, Status.READY, Status.SENDING])),
        given_up=Count("id", filter=Q(status=Status.FAILED)),
    )
    causes = [Failures(registry.get(channel).label, *counts) for channel, *counts in counted]
    current = (cause for cause in causes if cause.retrying or cause.given_up)
    return sorted(current, key=lambda cause: -cause.retrying - cause.given_up)[:CAUSES_SHOWN]


def counted_since() -> datetime | None:
    """Where the counts begin, if there are too many messages for them to reach back the whole week."""
    first = newest_outbound().order_by("id").first()
    if first and first.created_at > _first_midnight() and OutboundMessage.objects.filter(id__lt=first.pk).exists():
        return first.created_at
    return None


def _first_midnight() -> datetime:
    return timeline.now().replace(hour=0, minute=0, second=0, microsecond=0) - DAY * (DAYS_SHOWN - 1)
