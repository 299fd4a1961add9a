"""CONNECT: an account is given a code, and the phone or mailbox that sends it back is the same person's."""

import math
import secrets
from datetime import timedelta

from games.accounts.models import ConnectCode, digest_of
from games.letters import Letters
from games.models import Player
from games.services.people import merging
from games.services.refused import Refused
from notifications import limits, timeline
from notifications.models import Contact
from notifications.wording import phrase

DIGITS = 8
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
        digits = f"{secrets.randbelow(10**DIGITS):0{DIGITS}}"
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
    code = _find(digits, contact)
    if code.player == sender:
        raise Refused("accounts.own_code")
    merging.merge(code.player, sender, letters)
    letters.sender = player = code.player
    code.delete()
    others = [other for other in player.contacts() if other != contact]
    facts = {"preferred": str(player.preferred_contact)}
    letters.answer.opening.insert(0, phrase("accounts.joined", others=[str(other) for other in others], **facts))
    if contact.via.has_carrier_rules:
        letters.answer.add_postscript("welcome.carrier_notice")
    for other in others:
        if other.is_reachable:
            letters.to_contact(other).say("accounts.joined_by", newcomer=str(contact), **facts)


def _find(digits: str, contact: Contact) -> ConnectCode:
    may_guess = limits.allow(f"connect guess {contact.pk}", GUESSES_AN_HOUR, HOUR)
    if not (may_guess and limits.allow("connect guesses", EVERYONES_GUESSES_AN_HOUR, HOUR)):
        raise Refused("accounts.too_many_guesses")
    code = ConnectCode.objects.select_for_update().filter(digest=digest_of(digits), expires_at__gt=timeline.now())
    if found := code.first():
        return found
    raise Refused("accounts.wrong_code", minutes=MINUTES_VALID)
