"""From a confirmed address to a welcome: at once, or by way of the queue."""

from django.db import transaction

from games.models import Player
from games.services.people import players
from games.waitlist.models import Entry
from notifications import consent, outbox, timeline
from notifications.models import Contact, Priority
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
        _welcome(entry, player, waited=False)
    else:
        body = phrase("waitlist.place", place=entry.place)
        outbox.notify(contact, outbox.Notice(phrase("waitlist.place_subject", place=entry.place), body, WELCOME_TOPIC))


@transaction.atomic
def invite_next(count: int) -> int:
    """Returns how many there were to invite."""
    queue = Entry.objects.queue().select_related("contact").select_for_update(skip_locked=True, of=["self"])
    invited = 0
    while entries := list(queue[: count - invited]):
        for entry in entries:
            player = players.owner_of(entry.contact)
            if player and player.admitted:
                continue  # Their other mailbox was earlier in this batch.
            _welcome(entry, player or players.enrol(entry.contact), waited=True)
            invited += 1
    return invited


def _welcome(entry: Entry, player: Player, *, waited: bool) -> None:
    entry.invited_at = timeline.now()
    entry.save(update_fields=["invited_at"])
    if player.banned_at:
        return  # They leave the queue, with no welcome.
    players.admit(player)
    body = phrase("waitlist.welcome", waited=waited, assumed_zone=player.zone if player.zone_is_guess else "")
    notice = outbox.Notice(phrase("waitlist.welcome_subject"), body, WELCOME_TOPIC)
    # A large batch must not hold up the answers in games under way.
    outbox.notify(entry.contact, notice, Priority.REMINDER if waited else Priority.ANSWER)
