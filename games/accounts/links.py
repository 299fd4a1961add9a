"""Sign-in links: each goes to a phone or mailbox that is already a player's, and works once."""

from datetime import timedelta
from enum import StrEnum, auto

from django.conf import settings
from django.db import transaction

from games.accounts.models import SignInLink, digest_of
from games.addresses import find_mailbox, spellings_of
from games.letters import Letters
from games.models import PlayerContact
from games.services.refused import Refused
from games.waitlist import signup
from notifications import limits, outbox, timeline
from notifications.models import Contact
from notifications.models.contacts import new_token
from notifications.wording import Phrase, phrase, public_url

MINUTES_VALID = 30
HOUR = timedelta(hours=1)
BY_MESSAGE_AN_HOUR, FOR_AN_ADDRESS_AN_HOUR, FOR_A_CLIENT_AN_HOUR = 6, 3, 20


class Flaw(StrEnum):
    UNKNOWN = auto()
    USED = auto()
    EXPIRED = auto()


def answer_with_link(contact: Contact, letters: Letters) -> None:
    if not settings.MIA_HAS_SITE:
        raise Refused("accounts.no_site")
    if not limits.allow(f"link {contact.pk}", BY_MESSAGE_AN_HOUR, HOUR):
        raise Refused("accounts.too_many_links")
    letters.answer.opening.append(_issue("accounts.link", PlayerContact.objects.get(contact=contact)))


@transaction.atomic
def email_link(address: str, client: str, next_path: str) -> bool:
    """False when over a limit. Neither the answer nor the limits depend on whether we know the address."""
    if not limits.allow(f"sign-in from {client}", FOR_A_CLIENT_AN_HOUR, HOUR):
        return False
    if not limits.allow(f"sign-in for {spellings_of(address)[0]}", FOR_AN_ADDRESS_AN_HOUR, HOUR):
        return False
    owned = getattr(find_mailbox(address), "owner", None)
    if owned is None:
        signup.sign_up(address, to_sign_in=True)
    elif owned.contact.is_reachable:
        body = _issue("accounts.link_from_site", owned, next_path)
        outbox.notify(owned.contact, outbox.Notice(phrase("accounts.link_subject"), body))
    return True


def look_up(token: str) -> SignInLink | Flaw:
    link = SignInLink.objects.filter(digest=digest_of(token)).select_related("sent_to__player").first()
    if link is None:
        return Flaw.UNKNOWN
    if link.used:
        return Flaw.USED
    return Flaw.EXPIRED if link.expires_at <= timeline.now() else link


def redeem(token: str) -> SignInLink | Flaw:
    link = look_up(token)
    if isinstance(link, SignInLink) and not SignInLink.objects.filter(pk=link.pk, used=False).update(used=True):
        return Flaw.USED
    return link


def _issue(wording: str, sent_to: PlayerContact, next_path: str = "") -> Phrase:
    token, expires_at = new_token(), timeline.now() + timedelta(minutes=MINUTES_VALID)
    SignInLink.objects.create(digest=digest_of(token), sent_to=sent_to, next_path=next_path, expires_at=expires_at)
    return phrase(wording, link=public_url("sign-in-link", token), minutes=MINUTES_VALID)
