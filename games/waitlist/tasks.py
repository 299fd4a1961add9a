from datetime import timedelta

from celery import shared_task
from django.db import transaction
from django.db.models import QuerySet

from games.waitlist import feeding
from games.waitlist.models import Entry
from notifications import timeline
from notifications.models import Channel, Consent, Contact
from notifications.plumbing.lanes import Lanes

KEEP_STRANGERS_FOR = timedelta(days=30)  # So long, the last email's unsubscribe link must work.
BATCH = 500

_lane = Lanes(1)


@shared_task
def feed() -> None:
    _lane.drain(feeding.feed_batch)


@shared_task
def tidy() -> None:
    """Forgets addresses that were typed into Notify Me or an invitation, and never answered. An opt-out stays."""
    cutoff = timeline.now() - KEEP_STRANGERS_FOR
    Entry.objects.filter(confirmed_at=None, link_sent_at__lt=cutoff).delete()
    strangers = Contact.objects.filter(
        channel=Channel.EMAIL, consent=Consent.GIVEN, owner=None, waitlist_entry=None, created_at__lt=cutoff
    ).exclude(outbox__created_at__gte=cutoff)
    while _forget_some(strangers):
        pass


@transaction.atomic
def _forget_some(strangers: QuerySet[Contact]) -> bool:
    batch = list(strangers.select_for_update(skip_locked=True, of=["self"]).values_list("pk", flat=True)[:BATCH])
    Contact.objects.filter(pk__in=batch).delete()
    return len(batch) == BATCH
