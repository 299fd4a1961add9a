"""Puts mail from people in the inbox: its fresh text and its reply token, and never an attachment."""

import hashlib
import re
from collections.abc import Iterable
from email.headerregistry import UnstructuredHeader
from email.message import Message
from email.policy import default as default_policy
from email.utils import getaddresses

from anymail.signals import AnymailInboundEvent
from django.conf import settings
from django.core.exceptions import ValidationError
from django.core.validators import validate_email

from notifications import inbox
from notifications.email.reading import Mail, read_mail
from notifications.models import Channel, ReplyToken

# It goes back out in our own headers, so: printable ASCII, one @, and no space or bracket inside.
_MESSAGE_ID = re.compile(r"<[!-;=?A-~]+@[!-;=?A-~]+>")
_LONGEST_MESSAGE_ID = 255
_LONGEST_ADDRESS = 254

# Python's parser raises on some Message-IDs that mail programs write, and Anymail would then lose the whole mail.
default_policy.header_factory.map_to_type("message-id", UnstructuredHeader)  # type: ignore[attr-defined]


def take_mail(event: AnymailInboundEvent, esp_name: str, **_: object) -> None:
    message = event.message
    sender = sender_of(message)
    token = token_of(message, [message.envelope_recipient or ""])
    if sender and (not message.spam_detected or ReplyToken.objects.filter(token=token).exists()):
        store(message, read_mail(message), sender, token, _steady_event_id(event, esp_name))


def store(message: Message, mail: Mail, sender: str, token: str, event_id: str = "") -> None:
    if mail.automated:
        return
    header_id = _header_id(message)
    identity = header_id or event_id or f"{sorted(_raw_headers(message))} {mail.fresh}"
    # With the sender in it, nobody can use up the id of someone else's mail.
    provider_id = hashlib.sha256(f"{sender} {identity}".encode(errors="replace")).hexdigest()
    inbox.receive(
        Channel.EMAIL, provider_id, sender, mail.fresh, subject=mail.subject, token=token, header_id=header_id
    )


def sender_of(message: Message) -> str:
    """Empty unless From is one address that we could write to, and not our own."""
    try:
        [sender] = addresses_in(_values(message, "from"))
        validate_email(sender)
    except (ValueError, ValidationError):
        return ""
    is_ours = sender == settings.MIA_EMAIL_ADDRESS or _tokens([sender])
    return sender if len(sender) <= _LONGEST_ADDRESS and not is_ours else ""


def recipients_of(message: Message) -> list[str]:
    return addresses_in(_values(message, "to") + _values(message, "cc"))


def token_of(message: Message, delivered_to: list[str]) -> str:
    listed = _tokens(recipients_of(message))
    if len(listed) > 1:
        return ""  # It could answer either email, so it answers neither.
    return min(_tokens(addresses_in(delivered_to)) or listed, default="")


def _tokens(addresses: Iterable[str]) -> set[str]:
    local, _, domain = settings.MIA_EMAIL_ADDRESS.rpartition("@")
    ours = re.compile(rf"{re.escape(local)}\+([a-z0-9]+)@{re.escape(domain)}")
    return {found[1] for address in addresses if (found := ours.fullmatch(address))}


def _header_id(message: Message) -> str:
    header_id = "".join(_values(message, "message-id")[:1]).strip()
    return header_id if len(header_id) <= _LONGEST_MESSAGE_ID and _MESSAGE_ID.fullmatch(header_id) else ""


def _steady_event_id(event: AnymailInboundEvent, esp_name: str) -> str:
    # Mailgun's is the signature's nonce, which a retry need not repeat.
    return "" if esp_name == "Mailgun" else event.event_id or ""


def addresses_in(headers: list[str]) -> list[str]:
    return [address.lower() for header in headers for _, address in getaddresses([header]) if address]


def _values(message: Message, header: str) -> list[str]:
    return [value for name, value in _raw_headers(message) if name == header]


def _raw_headers(message: Message) -> list[tuple[str, str]]:
    # Unparsed, since the parsers raise on some real headers. Content-Type holds a boundary that is made anew each time.
    return [(name.lower(), str(value)) for name, value in message.raw_items() if name.lower() != "content-type"]
