"""A ban is on addresses. `Player.banned_at` repeats it on their accounts, so that a move need not look it up."""

from datetime import timedelta

from django.conf import settings
from django.db import transaction

from games.addresses import fingerprint
from games.commands.vocabulary import Command, Support, Word
from games.letters import Letters
from games.models import Player, PlayerContact
from games.moderation.models import Ban, BannedAddress, Report
from games.services.hooks import player_banned
from games.services.people import players
from games.services.people.locks import lock_contacts
from games.services.sitting import Sitting
from games.services.tables import hosting, lobby
from notifications import limits, timeline

REMINDERS = 1, timedelta(days=1)


def fingerprints_of(player: Player) -> set[str]:
    return {fingerprint(contact.address) for contact in player.contacts()}


def ban(report: Report) -> None:
    """The reported account, and any other that has one of its addresses, as after deleting it and starting again."""
    marks = {*report.fingerprints, *(fingerprints_of(report.reported) if report.reported else ())}
    with transaction.atomic():
        made = Ban.objects.create(report=report, banned_at=timeline.now())
        BannedAddress.objects.bulk_create(BannedAddress(ban=made, fingerprint=each) for each in marks)
    # Whoever enrols from here on meets those rows. No fingerprint is stored for anyone else, so all are worked out.
    owned = PlayerContact.objects.values_list("player", "contact__address").iterator()
    for player_id in sorted({player_id for player_id, address in owned if fingerprint(address) in marks}):
        _shut_out(player_id, made)


@transaction.atomic
def lift(lifted: Ban) -> None:
    """An account that is under another ban too stays shut."""
    covered = list(lifted.players.order_by("pk"))
    lifted.delete()
    for player in covered:
        lock_contacts(player)
        if Player.objects.filter(pk=player.pk, bans=None).update(banned_at=None):
            tell(player, "moderation.lifted")


def apply_to_newcomer(owned: PlayerContact) -> None:
    if found := list(Ban.objects.filter(addresses__fingerprint=fingerprint(owned.contact.address))):
        owned.player.bans.add(*found)
        owned.player.banned_at = timeline.now()
        owned.player.save(update_fields=["banned_at"])


def turns_away(player: Player, command: Command, letters: Letters) -> bool:
    """A banned player can still reach the operator, and sign in to take or delete their data."""
    if player.banned_at is None or isinstance(command, Support) or (command is Word.LINK and settings.MIA_HAS_SITE):
        return False
    if limits.allow(f"banned {player.pk}", *REMINDERS):
        letters.answer.say("moderation.banned")
    return True


def tell(player: Player, name: str, /, **facts: object) -> None:
    contact = player.preferred_contact if player.preferred_contact.is_reachable else player.other_contact(besides=[])
    if contact:
        letters = Letters()
        letters.to_contact(contact).say(name, **facts)
        letters.send()


@transaction.atomic
def _shut_out(player_id: int, made: Ban) -> None:
    lock_contacts(Player(pk=player_id))
    if (player := Player.objects.filter(pk=player_id).first()) is None:
        return  # Deleted while we waited for its locks.
    made.players.add(player)
    unlisted = fingerprints_of(player) - set(made.addresses.values_list("fingerprint", flat=True))
    BannedAddress.objects.bulk_create(BannedAddress(ban=made, fingerprint=each) for each in unlisted)
    if player.banned_at:
        return
    player.banned_at = made.banned_at
    player.save(update_fields=["banned_at"])
    letters = Letters(player)
    for sitting in Sitting.lock_all_of(player):
        lobby.resign(sitting, sitting.seat_of(player), letters)
    hosting.step_down_everywhere(player, letters)
    player.watched.all().delete()
    player.seats.update(watching=False)
    player_banned.send(Player, player=player)
    letters.send()
    players.sign_out_everywhere(player)
    tell(player, "moderation.banned")
