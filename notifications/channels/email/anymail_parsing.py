"""Has Anymail hand over mail that it would raise on: an odd header, half a surrogate pair, or 8-bit Latin-1."""

import json
import sys
from base64 import b64decode
from collections.abc import Iterable
from email.message import Message
from email.utils import quote
from typing import Any

from anymail.inbound import AnymailInboundMessage
from anymail.signals import AnymailInboundEvent, EventType
from anymail.webhooks import postal, postmark, sparkpost
from django.http import HttpRequest

from notifications.channels.email.reading import mime


class VerbatimMessage(AnymailInboundMessage):  # type: ignore[misc]
    def __init__(self, policy: object = None) -> None:
        super().__init__(mime.VERBATIM)

    @classmethod
    def parse_raw_mime_bytes(cls, content: bytes) -> Message:
        return mime.parse(content, cls)

    @classmethod
    def parse_raw_mime_chunks(cls, chunks: Iterable[bytes]) -> Message:
        return mime.parse(b"".join(chunks), cls)

    @classmethod
    def parse_raw_mime(cls, text: str) -> Message:
        """The provider has turned 8-bit parts into text already, so their own charsets no longer apply."""
        message = mime.parse(text.encode(errors="replace"), cls)
        for part in message.walk():
            if part.get_content_maintype() == "text" and not str(part.get_payload()).isascii():
                part.set_param("charset", "utf-8")
        return message

    @classmethod
    def construct(cls, **fields: Any) -> Message:
        bodies = {name: fields[name].encode(errors="replace") for name in ("text", "html") if fields.get(name)}
        message: Message = super().construct(**fields | bodies)
        return message


def _from_base64(content: str, sender: str | None, recipient: str | None, event_id: object = None) -> Any:
    message = VerbatimMessage.parse_raw_mime_bytes(b64decode(content))
    vars(message).update(envelope_sender=sender, envelope_recipient=recipient)
    return AnymailInboundEvent(event_type=EventType.INBOUND, event_id=event_id, message=message)


class _Postal(postal.PostalInboundWebhookView):  # type: ignore[misc]
    def parse_events(self, request: HttpRequest) -> Any:
        post = json.loads(request.body)
        if not post.get("base64"):
            return super().parse_events(request)
        return [_from_base64(post["message"], post.get("mail_from"), post.get("rcpt_to"), post.get("id"))]


class _SparkPost(sparkpost.SparkPostInboundWebhookView):  # type: ignore[misc]
    def esp_to_anymail_event(self, event_class: str, event: dict[str, Any], raw_event: object) -> Any:
        if not event.get("content", {}).get("email_rfc822_is_base64"):
            return super().esp_to_anymail_event(event_class, event, raw_event)
        return _from_base64(event["content"]["email_rfc822"], event.get("msg_from"), event.get("rcpt_to"))


class _Postmark(postmark.PostmarkInboundWebhookView):  # type: ignore[misc]
    def esp_to_anymail_event(self, event: dict[str, Any]) -> Any:
        not_empty = [each for each in event.get("Attachments", []) if each.get("Content")]
        return super().esp_to_anymail_event(event | {"Attachments": not_empty})

    @classmethod
    def _address(cls, full: dict[str, str] | None) -> str:
        return f'"{quote(full.get("Name") or "")}" <{full.get("Email", "")}>' if full else ""


def tolerant(anymail_view: type) -> type:
    # Anymail has no setting for its message class. Each provider's module looks it up by this name.
    vars(sys.modules[anymail_view.__module__])["AnymailInboundMessage"] = VerbatimMessage
    return next((ours for ours in (_Postal, _SparkPost, _Postmark) if issubclass(ours, anymail_view)), anymail_view)
