"""Tops up the outbox with bulk mail, a short transaction at a time. The outbox keeps to the provider's rate.

While the provider is down nothing leaves the outbox, so nothing more is put in to grow old and fail there.
"""

from django.conf import settings
from django.db import transaction

from games.addresses import can_email_a_link
from games.waitlist import announcing, importing
from games.waitlist.models import Announcement
from notifications.models import Channel, OutboundMessage, Priority

BATCH = 25  # Small, because a move may wait for it: SQLite has one writer.
MOST_IN_THE_OUTBOX = 1000


def feed_batch() -> bool:
    """Says whether to call again. Announcements go in the order that they were started, and imports after them."""
    under_way = Announcement.objects.filter(status=Announcement.Status.FEEDING).order_by("started_at", "pk")
    has_imports = can_email_a_link() and importing.unasked().exists()
    if not (has_imports or under_way.exists()) or not _has_room():
        return False
    with transaction.atomic():
        if announcement := under_way.select_for_update().first():
            announcing.feed(announcement, BATCH)
            return True
        return has_imports and importing.ask_next(BATCH)


def _has_room() -> bool:
    unsent = OutboundMessage.objects.filter(status__in=announcing.UNSENT, channel=Channel.EMAIL, priority=Priority.BULK)
    return Channel.EMAIL in settings.MIA_SENDERS and unsent.count() + BATCH <= MOST_IN_THE_OUTBOX
