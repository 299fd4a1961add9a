"""Adds each message to its month's tallies, once. A message is marked in the transaction that counts it."""

from collections import Counter
from datetime import date

from django.db import transaction
from django.db.models import F, QuerySet
from django.db.models.signals import pre_delete
from django.dispatch import receiver

from mia_project.monitoring.models import Tally, Topic, month_of
from notifications import timeline
from notifications.channels import registry
from notifications.models import InboundMessage, OutboundMessage
from notifications.models.outbound import IS_UNCOUNTED
from notifications.outbox import hooks

BATCH = 500  # One transaction, short enough that no move waits long for SQLite's one writer.


class _Sums:
    def __init__(self, topic: Topic) -> None:
        self.topic = topic
        self.messages: Counter[tuple[date, str, str]] = Counter()
        self.segments: Counter[tuple[date, str, str]] = Counter()

    def add(self, month: date, channel: str, address: str, segments: int, times: int = 1) -> None:
        key = month, channel, registry.get(channel).country_of(address) if channel in registry.names() else ""
        self.messages[key] += times
        self.segments[key] += segments * times

    def save(self) -> None:
        for key, count in self.messages.items():
            month, channel, country = key
            Tally.objects.add(month, self.topic, channel, count, country, self.segments[key])


def count_some() -> bool:
    """Say whether there may be more. The newest go first, so a long history does not hold up this month's figures."""
    return max(_count_inbound(_handled()), _count_outbound(OutboundMessage.objects.all())) == BATCH


def is_behind() -> bool:
    """Whether more is waiting than a busy minute would explain."""
    waiting = (_handled().filter(counted=False), OutboundMessage.objects.filter(IS_UNCOUNTED))
    return any(rows.order_by("-id").values("id")[10 * BATCH :].first() for rows in waiting)


def _handled() -> QuerySet[InboundMessage]:
    return InboundMessage.objects.exclude(status=InboundMessage.Status.PENDING)


@transaction.atomic
def _count_inbound(messages: QuerySet[InboundMessage]) -> int:
    uncounted = messages.filter(counted=False).select_for_update(skip_locked=True).order_by("-id")
    batch, sums = list(uncounted[:BATCH]), _Sums(Topic.IN)
    for each in batch:
        is_unmeasured = not each.segments and each.channel in registry.names()  # An earlier release stored it.
        segments = registry.get(each.channel).cost(each.text or " ") if is_unmeasured else each.segments
        sums.add(month_of(each.received_at), each.channel, each.sender, segments)
    sums.save()
    for (month, outcome), count in Counter((month_of(each.received_at), each.outcome) for each in batch).items():
        Tally.objects.add(month, Topic.REPLY, outcome, count)
    InboundMessage.objects.filter(pk__in=[each.pk for each in batch]).update(counted=True)
    return len(batch)


@transaction.atomic
def _count_outbound(messages: QuerySet[OutboundMessage]) -> int:
    uncounted = messages.filter(IS_UNCOUNTED).select_for_update(skip_locked=True, of=["self"]).order_by("-id")
    columns = ("pk", "accepted_at", "channel", "contact__address", "segments", "resends", "sends_counted")
    batch, sums = list(uncounted.values_list(*columns)[:BATCH]), _Sums(Topic.OUT)
    for _, accepted_at, channel, address, segments, resends, counted in batch:
        sums.add(month_of(accepted_at), channel, address, segments, times=1 + resends - counted)
    sums.save()
    OutboundMessage.objects.filter(pk__in=[pk for pk, *_ in batch]).update(sends_counted=F("resends") + 1)
    return len(batch)


@receiver(hooks.knock_taken)
def _count_template(message: OutboundMessage, **_: object) -> None:
    """At once, since its row does not record that it went as a knock."""
    country = message.contact.via.country_of(message.contact.address)
    Tally.objects.add(month_of(timeline.now()), Topic.TEMPLATE, message.channel, 1, country)


@receiver(pre_delete, sender=InboundMessage)
def _count_inbound_before_it_goes(instance: InboundMessage, **_: object) -> None:
    if not instance.counted:
        _count_inbound(InboundMessage.objects.filter(pk=instance.pk))


@receiver(pre_delete, sender=OutboundMessage)
def _count_outbound_before_it_goes(instance: OutboundMessage, **_: object) -> None:
    if instance.accepted_at and instance.sends_counted <= instance.resends:
        _count_outbound(OutboundMessage.objects.filter(pk=instance.pk))
