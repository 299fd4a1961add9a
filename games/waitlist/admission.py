"""From a confirmed address to a welcome: at once, or by way of the queue."""

from datetime import datetime

from django.db import transaction
from django.db.models import QuerySet

from games.models import Player, PlayerContact
from games.services.people import players
from games.waitlist.models import Entry
from games.waitlist.operator_text import paragraphs_in
from notifications import consent, outbox, timeline
from notifications.models import Contact, OutboundMessage, Priority
from notifications.wording import phrase

WELCOME_TOPIC = "welcome"


@transaction.atomic
def confirm(entry: Entry, zone: str = "") -> None:
    """Someone who had unsubscribed goes to the back of the queue, unless they were already let in."""
    contact = Contact.objects.select_for_update(no_key=True).get(pk=entry.contact_id)
    entry = Entry.objects.select_related("contact").get(pk=entry.pk)  # As it is now that we hold the lock.
    if entry.is_listed:
        return
    consent.restore(entry.contact)
    entry.confirmed_at, entry.invited_at = timeline.now(), None
    entry.save(update_fields=["confirmed_at", "invited_at"])
    player = players.owner_of(contact) or players.enrol(entry.contact, zone)
    if players.may_open_tables(player) or player.banned_at:
        _welcome(entry, player, Priority.ANSWER)
    else:
        body = phrase("waitlist.place", place=entry.place)
        outbox.notify(contact, outbox.Notice(phrase("waitlist.place_subject", place=entry.place), body, WELCOME_TOPIC))


@transaction.atomic
def invite_next(
    count: int, note: str = "", *, confirmed_by: datetime | None = None, priority: Priority = Priority.REMINDER
) -> int:
    """Returns how many there were to invite. Their welcomes wait behind the answers in games under way."""
    queue = Entry.objects.queue().select_related("contact").select_for_update(skip_locked=True, of=["self"])
    if confirmed_by:
        queue = queue.filter(confirmed_at__lte=confirmed_by)
    invited = 0
    while entries := list(queue[: count - invited]):
        for entry in entries:
            player = players.owner_of(entry.contact)
            if player and player.admitted:
                continue  # Their other mailbox was earlier in this batch.
            _welcome(entry, player or players.enrol(entry.contact), priority, note)
            invited += 1
    return invited


@transaction.atomic
def take_back(welcomes: QuerySet[OutboundMessage]) -> int:
    """Undoes the invitations that these unsent welcomes announce. Someone who has sat down meanwhile stays in."""
    unused = welcomes.filter(contact__owner__player__has_played=False).select_for_update(skip_locked=True, of=["self"])
    contact_of = dict(unused.values_list("pk", "contact"))
    owners = PlayerContact.objects.filter(contact__in=contact_of.values()).values("player")
    Player.objects.filter(pk__in=owners, has_played=False).update(admitted=False)
    Entry.objects.filter(contact__in=contact_of.values()).update(invited_at=None)
    OutboundMessage.objects.filter(pk__in=contact_of).delete()
    return len(contact_of)


def _welcome(entry: Entry, player: Player, priority: Priority, note: str = "") -> None:
    entry.invited_at = timeline.now()
    entry.save(update_fields=["invited_at"])
    if player.banned_at:
        return  # They leave the queue, with no welcome.
    players.admit(player)
    waited, zone = priority != Priority.ANSWER, player.zone if player.zone_is_guess else ""
    body = phrase("waitlist.welcome", waited=waited, assumed_zone=zone, note=paragraphs_in(note))
    notice = outbox.Notice(phrase("waitlist.welcome_subject"), body, WELCOME_TOPIC, trusts_links=bool(note))
    outbox.notify(entry.contact, notice, priority)
