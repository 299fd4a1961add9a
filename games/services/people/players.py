"""Finds or makes the player behind a contact."""

from datetime import timedelta

from django.conf import settings
from django.db.models import QuerySet

from games.models import Player, PlayerContact
from games.services import hooks
from games.services.people import blocks
from games.services.refused import Refused
from notifications import languages, outbox, timeline
from notifications.models import Contact
from notifications.plumbing.prepared import Prepared

AWAKE_AFTER_WRITING = timedelta(minutes=10)


@Prepared
def _ownership_of(contact_id: int) -> QuerySet[PlayerContact]:
    return PlayerContact.objects.filter(contact=contact_id).select_related("player__preferred_contact")


def owner_of(contact: Contact) -> Player | None:
    link = _ownership_of.first(contact.pk)
    return link.player if link else None


def enrol(contact: Contact, zone: str = "", language: str = "") -> Player:
    """`zone` is a better guess than ours, such as a browser's. `language` is the one that they wrote in."""
    quiet_from, quiet_until = settings.MIA_QUIET_HOURS or (None, None)
    player = Player.objects.create(
        preferred_contact=contact,
        admitted=settings.MIA_SIGNUP == "open",
        zone=zone or contact.via.guess_zone(contact.address) or settings.MIA_TIME_ZONE,
        language=language or likely_language(contact),
        language_is_guess=not language,
        quiet_from=quiet_from,
        quiet_until=quiet_until,
    )
    PlayerContact.objects.create(contact=contact, player=player)
    blocks.resume(player, contact)
    return player


def language_of(contact: Contact) -> str:
    owner = owner_of(contact)
    return owner.language if owner else likely_language(contact)


def likely_language(contact: Contact) -> str:
    """For a contact that is no player's yet."""
    return contact.language or languages.of_country(contact.via.country_of(contact.address)) or languages.ENGLISH


def guess_language_of(contact: Contact, language: str) -> None:
    """It counts only while the contact is no player's."""
    if contact.language != language:
        contact.language = language
        contact.save(update_fields=["language"])


def pass_language_on(inviter: Player, contact: Contact) -> None:
    """To an invitee who has none. The caller holds a table or a league, and so must not wait for a contact."""
    unset = Contact.objects.filter(pk=contact.pk, language="")
    if unset.select_for_update(no_key=True, skip_locked=True).first():
        guess_language_of(contact, inviter.language)


def is_banned(address: str) -> bool:
    """Whether or not it has an account."""
    return any(answer for _, answer in hooks.ban_queried.send(Player, address=address))


def sign_out_everywhere(player: Player) -> None:
    """Sign-ins and their links hang on these rows."""
    contacts = player.contacts()
    PlayerContact.objects.filter(player=player).delete()
    PlayerContact.objects.bulk_create(PlayerContact(player=player, contact=contact) for contact in contacts)


def prefer(player: Player, contact: Contact) -> None:
    player.preferred_contact = contact
    player.save(update_fields=["preferred_contact"])


def admit(player: Player) -> None:
    player.admitted = True
    player.save(update_fields=["admitted"])


def may_open_tables(player: Player | None) -> bool:
    """`player` is None for a contact that has no account yet."""
    return settings.MIA_SIGNUP == "open" or bool(player and player.admitted)


def require_admitted(player: Player) -> None:
    if not may_open_tables(player):
        raise Refused("welcome.waitlist")


def note_awake(player: Player) -> None:
    """A player who has just written is awake, so for a while messages reach them even in quiet hours."""
    now, schedule = timeline.now(), player.schedule()
    if schedule.is_quiet(now) or schedule.is_quiet(now + AWAKE_AFTER_WRITING):
        player.awake_until = now + AWAKE_AFTER_WRITING
        player.save(update_fields=["awake_until"])
        outbox.release(player.contacts())
