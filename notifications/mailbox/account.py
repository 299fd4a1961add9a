"""Where the account's two servers are. No error here quotes the URL, which holds the password."""

import ssl
from dataclasses import dataclass, field
from functools import cache
from ipaddress import ip_address
from urllib.parse import unquote, urlsplit

from django.conf import settings

_PORTS = {"smtps": 465, "smtp": 587, "imaps": 993, "imap": 143}


class MalformedUrl(ValueError):
    """Its text finishes a sentence that starts with the setting's name."""


@dataclass(frozen=True)
class Endpoint:
    host: str
    port: int
    user: str
    password: str = field(repr=False)
    folder: str
    starts_in_tls: bool
    may_be_plain: bool  # If the server offers no STARTTLS.
    ca_file: str


@dataclass(frozen=True)
class Account:
    smtp: Endpoint
    imap: Endpoint


def the_account() -> Account:
    account: Account | None = settings.MIA_MAILBOX
    assert account is not None, "MIA_EMAIL_PROVIDER is not mailbox"
    return account


@cache
def verifying_context(ca_file: str) -> ssl.SSLContext:
    context = ssl.create_default_context()
    if ca_file:
        context.load_verify_locations(ca_file)
    return context


def read_endpoint(url: str, protocol: str, ca_file: str = "") -> Endpoint:
    misshapen = MalformedUrl(f"must be {protocol}s://user:password@host, with the user and password percent-encoded")
    try:
        parts = urlsplit(url)
        host, port = (parts.hostname or "").encode("idna").decode(), parts.port
    except ValueError:
        raise misshapen from None
    if parts.scheme not in (protocol, f"{protocol}s"):
        raise MalformedUrl(f"must start with {protocol}s://, or with {protocol}:// for STARTTLS")
    folder = unquote(parts.path.strip("/"))
    if not host or " " in host or port == 0 or "?" in url or "#" in url or "@" in parts.path:
        raise misshapen
    if folder and (protocol == "smtp" or not folder.isprintable()):
        raise misshapen
    user, password = unquote(parts.username or ""), unquote(parts.password or "")
    is_local_relay = protocol == "smtp" and _is_loopback(host) and not user and not password
    if not (user and password) and not is_local_relay:
        raise misshapen
    if not ((user + password).isascii() and (user + password).isprintable()):
        raise MalformedUrl("must have a user and password of printable ASCII")
    return Endpoint(
        host=host,
        port=port or _PORTS[parts.scheme],
        user=user,
        password=password,
        folder=folder or "INBOX",
        starts_in_tls=parts.scheme != protocol,
        may_be_plain=_is_loopback(host),
        ca_file=ca_file,
    )


def _is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"
