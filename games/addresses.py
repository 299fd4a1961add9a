"""An email address that somebody typed, which may be anybody's or nobody's."""

import re

from django.conf import settings
from django.core.exceptions import ValidationError
from django.core.validators import EmailValidator

from notifications.models.contacts import mailbox_of

LONGEST_ADDRESS = 254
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
