"""Puts mail from people in the inbox: its fresh text and its reply token, and never an attachment."""

import hashlib
import re
from collections.abc import Iterable
from contextlib import suppress
from email.message import Message
from email.utils import getaddresses

from anymail.signals import AnymailInboundEvent
from django.conf import settings
from django.core.exceptions import ValidationError
from django.core.validators import validate_email
from django.db.models import Q

from notifications import inbox
from notifications.channels.email.envelopes import TOKEN_REFERENCE
from notifications.channels.email.reading.auto_replies import is_automated
from notifications.channels.email.reading.mail import Mail, read_mail
from notifications.channels.email.reading.mime import header, headers
from notifications.models import Channel, ReplyToken
from notifications.outbox import alerts

# It goes back out in our own headers, so: printable ASCII, one @, and no space or bracket inside.
_MESSAGE_ID = re.compile(r"<[!-;=?A-~]+@[!-;=?A-~]+>")
_LONGEST_MESSAGE_ID = 255
_LONGEST_ADDRESS = 254
_LONGEST_ADDRESS_LIST = 20_000
_BRACKETED_ADDRESS = re.compile(r"<[^<>@]+@[^<>]+>")


def take_mail(event: AnymailInboundEvent, esp_name: str, **_: object) -> None:
    message = event.message
    sender = sender_of(message)
    token = token_of(message, [message.envelope_recipient or ""])
    if not sender:
        report_if_unanswerable(message, token)
    elif not message.spam_detected or is_issued(token):
        store(message, read_mail(message), sender, token, _steady_event_id(event, esp_name))


def is_issued(token: str) -> bool:
    return ReplyToken.objects.filter(token=token).exists()


def report_if_unanswerable(message: Message, token: str) -> None:
    """For mail with no usable From. Only a player's reply is worth the operator's time."""
    if is_issued(token) and not is_automated(message):
        alerts.raise_alert("no_sender")


def store(message: Message, mail: Mail, sender: str, token: str, event_id: str = "") -> None:
    if mail.automated:
        return
    header_id = _header_id(message)
    # Content-Type holds a boundary that is made anew each time.
    steady = sorted((name.lower(), str(value)) for name, value in message.raw_items() if name.lower() != "content-type")
    identity = header_id or event_id or f"{steady} {mail.fresh}"
    # With the sender in it, nobody can use up the id of someone else's mail.
    provider_id = hashlib.sha256(f"{sender} {identity}".encode(errors="replace")).hexdigest()
    inbox.receive(
        Channel.EMAIL,
        provider_id,
        sender,
        mail.fresh,
        subject=mail.subject,
        token=token,
        header_id=header_id,
        obstacle=mail.obstacle,
    )


def sender_of(message: Message) -> str:
    """Empty unless From is one address that we could write to, and not our own."""
    try:
        [written] = headers(message, "from")
        # The name is left out, since a parser takes an unquoted "Example, Bo" for two addresses.
        [sender] = addresses_in(_BRACKETED_ADDRESS.findall(written)[-1:] or [written])
        sender.encode()  # Refuses bytes that were not ASCII.
        validate_email(sender)
    except (ValueError, ValidationError):
        return ""
    is_ours = sender == settings.MIA_EMAIL_ADDRESS or _tokens([sender])
    return sender if len(sender) <= _LONGEST_ADDRESS and not is_ours else ""


def recipients_of(message: Message) -> list[str]:
    return addresses_in(headers(message, "to", "cc"))


def token_of(message: Message, delivered_to: list[str]) -> str:
    listed = _tokens(recipients_of(message))
    if len(listed) > 1:
        return ""  # It could answer either email, so it answers neither.
    return min(_tokens(addresses_in(delivered_to)) or listed, default="") or _referenced_token(message)


def _referenced_token(message: Message) -> str:
    """For a program that answers From. A forward copies References to friends, so the token must be the sender's."""
    tokens = TOKEN_REFERENCE.findall(" ".join(headers(message, "references")))
    if not tokens:
        return ""
    sender = sender_of(message)
    theirs = Q(contact__address=sender) | Q(contact__aliases__address=sender, contact__aliases__confirmed=True)
    return str(tokens[-1]) if ReplyToken.objects.filter(theirs, token=tokens[-1]).exists() else ""


def _tokens(addresses: Iterable[str]) -> set[str]:
    local, _, domain = settings.MIA_EMAIL_ADDRESS.rpartition("@")
    ours = re.compile(rf"{re.escape(local)}\+([a-z0-9]+)@{re.escape(domain)}")
    return {found[1] for address in addresses if (found := ours.fullmatch(address))}


def _header_id(message: Message) -> str:
    header_id = header(message, "message-id") or ""
    return header_id if len(header_id) <= _LONGEST_MESSAGE_ID and _MESSAGE_ID.fullmatch(header_id) else ""


def _steady_event_id(event: AnymailInboundEvent, esp_name: str) -> str:
    # Mailgun's is the signature's nonce, which a retry need not repeat.
    return "" if esp_name == "Mailgun" else event.event_id or ""


def addresses_in(lists: list[str]) -> list[str]:
    found = []
    for written in lists:
        with suppress(RecursionError):  # Brackets nested hundreds deep name nobody.
            found += [address.lower() for _, address in getaddresses([written[:_LONGEST_ADDRESS_LIST]]) if address]
    return found
