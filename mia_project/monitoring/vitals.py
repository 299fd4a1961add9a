"""Whether work is getting done. Each query reads waiting rows or the newest few, and never the whole history."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from enum import StrEnum

from django.conf import settings
from django.db.models import Max, Q, QuerySet
from django.utils import timezone

from games.models import Heartbeat, Table
from games.services.timing import heartbeat
from notifications import timeline
from notifications.channels import registry
from notifications.mailbox.models import Bookmark
from notifications.models import Alert, InboundMessage, OutboundMessage
from notifications.outbox import alerts
from notifications.outbox.failures import ATTEMPTS_BEFORE_ALERT

Status = OutboundMessage.Status

STUCK_AFTER_TICKS = 20
NEWEST_MESSAGES = 100_000
REFUSALS_IN_A_ROW = 3  # One alone may be a carrier's filter, objecting to one player's name.


class Trouble(StrEnum):
    """These words are public."""

    SWEEP = "The clocks are not being swept: beat or every worker is down."
    WEB = "No web process is showing itself, so replies cannot get in and the clocks are stopped."
    INBOX = "Incoming messages are waiting too long."
    OUTBOX = "Outgoing messages are waiting too long."
    PROVIDER = "A provider keeps failing to take messages."
    MAILBOX = "Incoming mail cannot be fetched."
    CLOCKS = "Reminders and timeouts are running late."


@dataclass(frozen=True)
class Vitals:
    since_sweep: timedelta | None  # None before the first one.
    inbox_age: timedelta
    outbox_ages: dict[str, timedelta]  # By the channel's name.
    clock_lag: timedelta
    troubles: list[Trouble]


def take_vitals() -> Vitals:
    inbox = InboundMessage.objects.filter(status=InboundMessage.Status.PENDING, purged=False)
    ready = OutboundMessage.objects.filter(status=Status.READY, purged=False)
    inbox_age = _age(inbox, "received_at")
    outbox_ages = {channel: _age(ready.filter(channel=channel), "created_at") for channel in registry.names()}
    clock_lag = _age(Table.objects.filter(due_at__lte=timeline.now()), "due_at")
    patience = timeline.ticks(STUCK_AFTER_TICKS)
    retrying = OutboundMessage.objects.filter(status=Status.RETRYING, attempts__gte=ATTEMPTS_BEFORE_ALERT)
    is_steady, lacks_web = heartbeat.is_steady(), heartbeat.is_waiting_for_web()
    is_mail_stuck = _cannot_fetch(patience) or (is_steady and _nobody_fetches(patience))
    symptoms = {
        Trouble.SWEEP: not is_steady and not lacks_web,  # While the web is down, sweeps are not recorded.
        Trouble.WEB: lacks_web,
        Trouble.INBOX: inbox_age > patience,
        # Messages held overnight are old the moment that they are ready, so age alone proves nothing.
        Trouble.OUTBOX: any(age > patience and not _has_sent(each, patience) for each, age in outbox_ages.items()),
        # Spare tries are for phones that are off.
        Trouble.PROVIDER: retrying.filter(spare_tries=0).exists() or any(map(_refuses_all, settings.MIA_SENDERS)),
        Trouble.MAILBOX: bool(settings.MIA_MAILBOX) and is_mail_stuck,
        Trouble.CLOCKS: clock_lag > patience,
    }
    troubles = [trouble for trouble, shows in symptoms.items() if shows]
    return Vitals(since_sweep(), inbox_age, outbox_ages, clock_lag, troubles)


def refused_channels() -> list[str]:
    """The labels of those on which nothing has gone out since a refusal or a lock-out, dismissed or not."""
    sent = newest_outbound().filter(status__in=OutboundMessage.TAKEN)
    return [
        label
        for name, label in registry.choices()
        if name in settings.MIA_SENDERS
        and (refused_at := alerts.last_refusal(name))
        and not sent.filter(channel=name, accepted_at__gt=refused_at).exists()
    ]


def since_sweep() -> timedelta | None:
    last = Heartbeat.objects.first()
    return max(timezone.now() - last.at, timedelta()) if last else None


def newest_outbound() -> QuerySet[OutboundMessage]:
    last_id = OutboundMessage.objects.aggregate(last=Max("id"))["last"] or 0
    return OutboundMessage.objects.filter(id__gt=last_id - NEWEST_MESSAGES)


def _refuses_all(channel: str) -> bool:
    """A refused message is not retried, so nothing is left waiting to show it. Only our own faults raise an alert."""
    raised = Alert.objects.filter(cause="sending", raised_at__gte=timeline.now() - alerts.OPEN_FOR)
    details = raised.filter(detail__startswith=f"{channel} ").values_list("detail", flat=True).distinct()
    if not (codes := [detail.removeprefix(f"{channel} ") for detail in details]):
        return False
    telling = Q(status__in=OutboundMessage.TAKEN) | Q(status=Status.FAILED, error__in=codes, attempts__gt=0)
    latest = newest_outbound().filter(telling, channel=channel).order_by("-id").values_list("status", flat=True)
    return list(latest[:REFUSALS_IN_A_ROW]) == [Status.FAILED] * REFUSALS_IN_A_ROW


def _has_sent(channel: str, within: timedelta) -> bool:
    now = timeline.now()  # A send that is dated far ahead was made before the system clock was set back.
    return newest_outbound().filter(channel=channel, accepted_at__range=(now - within, now + within)).exists()


def _cannot_fetch(within: timedelta) -> bool:
    has_read = Bookmark.objects.filter(read_until__gte=timeline.now() - within).exists()
    return not has_read and Bookmark.objects.filter(failures__gt=0).exists()


def _nobody_fetches(within: timedelta) -> bool:
    """Whether no fetch has even begun, as when beat lacks the mailbox's settings. Email players cannot time out."""
    since = timeline.now() - within
    first = OutboundMessage.objects.order_by("id").first()  # A new server has had no time to fetch.
    return first is not None and first.created_at < since and not Bookmark.objects.filter(free_at__gte=since).exists()


def _age(rows: QuerySet[InboundMessage] | QuerySet[OutboundMessage] | QuerySet[Table], column: str) -> timedelta:
    oldest: datetime | None = rows.order_by(column).values_list(column, flat=True).first()
    return max(timeline.now() - oldest, timedelta()) if oldest else timedelta()
