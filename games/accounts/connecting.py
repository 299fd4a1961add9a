"""CONNECT: an account is given a code, and the phone or mailbox that sends it back is the same person's."""

import math
from datetime import timedelta

from games.accounts import recovering
from games.accounts.models import ConnectCode, digest_of, new_code
from games.letters import Letters
from games.models import Player
from games.services.people import merging
from games.services.refused import Refused
from notifications import limits, timeline
from notifications.models import Contact
from notifications.wording import phrase

MINUTES_VALID = 15
HOUR = timedelta(hours=1)
CODES_AN_HOUR, GUESSES_AN_HOUR = 10, 5
EVERYONES_GUESSES_AN_HOUR = 1000  # Mailboxes cost nothing, so a limit for each is not enough.


def issue_code(player: Player) -> str:
    """The new code replaces any earlier one."""
    if not limits.allow(f"connect code {player.pk}", CODES_AN_HOUR, HOUR):
        raise Refused("accounts.too_many_codes")
    expires_at = timeline.now() + timedelta(minutes=MINUTES_VALID)
    while True:
        digits = new_code()
        digest = digest_of(digits)
        if not ConnectCode.objects.filter(digest=digest).exists():
            ConnectCode.objects.update_or_create(player=player, defaults={"digest": digest, "expires_at": expires_at})
            return digits


def minutes_left(player: Player, digits: str) -> int:
    """Rounded up. 0 once the code is used, replaced or too old."""
    code = ConnectCode.objects.filter(player=player, digest=digest_of(digits)).first()
    return max(math.ceil((code.expires_at - timeline.now()) / timedelta(minutes=1)), 0) if code else 0


def connect(sender: Player, contact: Contact, digits: str, letters: Letters) -> None:
    """Afterwards `letters.sender` is the account that remains."""
    if not digits:
        letters.answer.say("accounts.code", digits=issue_code(sender), minutes=MINUTES_VALID)
        return
    _count_guess(contact)
    if (request := recovering.proved_by(contact, digits)) and request.lost and request.seat.person != sender:
        _replace(request.seat.person, request.lost, sender, contact, letters)
        return
    code = _find(digits)
    if code.player == sender:
        raise Refused("accounts.own_code")
    merging.merge(code.player, sender, letters)
    letters.sender = player = code.player
    code.delete()
    others = [other for other in player.contacts() if other != contact]
    facts = {"preferred": str(player.preferred_contact)}
    letters.answer.opening.insert(0, phrase("accounts.joined", others=[str(other) for other in others], **facts))
    if notice := contact.via.welcome_notice:
        letters.answer.add_postscript(notice)
    _tell_others(player, contact, letters, "accounts.joined_by", **facts)


def _replace(player: Player, lost: Contact, sender: Player, contact: Contact, letters: Letters) -> None:
    """The code came of a RECLAIM, so the contact that joins takes the place of one that was lost."""
    merging.merge(player, sender, letters)
    letters.sender = player
    letters.answer.opening.insert(0, phrase("reclaiming.replaced", lost=str(lost)))
    recovering.replace(player, lost, contact, letters)
    _tell_others(player, contact, letters, "reclaiming.replaced_by", lost=str(lost))


def _tell_others(player: Player, newcomer: Contact, letters: Letters, name: str, /, **facts: object) -> None:
    for other in player.contacts():
        if other != newcomer and other.is_reachable:
            letters.to_contact(other).say(name, newcomer=str(newcomer), **facts)


def _count_guess(contact: Contact) -> None:
    may_guess = limits.allow(f"connect guess {contact.pk}", GUESSES_AN_HOUR, HOUR)
    if not (may_guess and limits.allow("connect guesses", EVERYONES_GUESSES_AN_HOUR, HOUR)):
        raise Refused("accounts.too_many_guesses")


def _find(digits: str) -> ConnectCode:
    code = ConnectCode.objects.select_for_update().filter(digest=digest_of(digits), expires_at__gt=timeline.now())
    if found := code.first():
        return found
    raise Refused("accounts.wrong_code", minutes=MINUTES_VALID)
