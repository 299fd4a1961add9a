"""An email address that somebody typed, which may be anybody's or nobody's."""

import re

from django.conf import settings
from django.core.exceptions import ValidationError
from django.core.validators import EmailValidator
from django.db.models import Q, Value
from django.db.models.functions import Replace
from django.utils.crypto import salted_hmac

from notifications.models import Channel, Contact
from notifications.models.contacts import mailbox_of

LONGEST_ADDRESS = 254
GMAIL_DOMAINS = ("gmail.com", "googlemail.com")
UNMAILABLE = re.compile(r'["\[]|[^!-~]')  # A quoted name, a numeric domain, or anything but visible ASCII.


def read_address(typed: str) -> str | None:
    """As its replies will be signed: in lower case, with the domain in ASCII. Our own does not count."""
    local, at, domain = typed.strip().lower().rpartition("@")
    try:
        address = local + at + domain[:LONGEST_ADDRESS].encode("idna").decode()
        EmailValidator(allowlist=[])(address)
    except (UnicodeError, ValidationError):
        return None
    is_ours = mailbox_of(address) == mailbox_of(settings.MIA_EMAIL_ADDRESS.lower())
    return None if is_ours or len(address) > LONGEST_ADDRESS or UNMAILABLE.search(address) else address


def can_email_a_link() -> bool:
    """Notify Me and the sign-in page both need this."""
    return Channel.EMAIL in settings.MIA_SENDERS and bool(settings.MIA_HAS_SITE)


def spellings_of(address: str) -> list[str]:
    """The same for every way to write one address. Gmail ignores dots, but elsewhere they tell two people apart."""
    local, _, domain = address.rpartition("@")
    return [f"{local.replace('.', '')}@{each}" for each in GMAIL_DOMAINS] if domain in GMAIL_DOMAINS else [address]


def fingerprint(address: str) -> str:
    """Recognises a stored number or mailbox without keeping it. A +tag, or a dot at Gmail, makes no difference."""
    plain = spellings_of(re.sub(r"\+[^@]*(?=@)", "", address.strip().lower()))[0]
    return salted_hmac("games.addresses.fingerprint", plain, algorithm="sha256").hexdigest()


def find_mailbox(address: str) -> Contact | None:
    """Of the contacts that are surely this mailbox: a player's, else the one spelled as typed, else the oldest."""
    alike = Contact.objects.filter(channel=Channel.EMAIL).select_related("owner").order_by("pk")
    if address.rpartition("@")[2] in GMAIL_DOMAINS:
        at_gmail = Q(address__endswith="@gmail.com") | Q(address__endswith="@googlemail.com")
        undotted = alike.filter(at_gmail).alias(undotted=Replace("address", Value("."), Value("")))
        alike = undotted.filter(undotted__in=[each.replace(".", "") for each in spellings_of(address)])
    else:
        alike = alike.filter(address=address)
    return min(alike, key=lambda each: (not hasattr(each, "owner"), each.address != address), default=None)
