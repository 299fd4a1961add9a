"""Makes a draft ready for its channel."""

import hashlib
import re

from django.conf import settings
from django.template.loader import render_to_string

from notifications.channels.sms.segments import LONGEST_TEXT
from notifications.correspondent import Draft
from notifications.models import OutboundMessage, Priority, ReplyToken
from notifications.sending import Envelope
from notifications.wording import phrase, public_url

UNSUBSCRIBE_SUBJECT = "unsubscribe"
TOKEN_REFERENCE = re.compile(r"<reply\.([a-z2-7]{20})@")


def as_text(paragraphs: list[str]) -> str:
    return "\n".join(paragraphs)


def seal(message: OutboundMessage, draft: Draft) -> Envelope:
    if message.contact.by_text:
        return Envelope(message.channel, message.contact.address, as_text(draft.paragraphs)[:LONGEST_TEXT])
    return _seal_email(message, draft)


def plus_address(tag: str) -> str:
    local, _, domain = settings.MIA_EMAIL_ADDRESS.rpartition("@")
    return f"{local}+{tag}@{domain}"


def _seal_email(message: OutboundMessage, draft: Draft) -> Envelope:
    contact = message.contact
    token = ReplyToken.objects.create(
        contact=contact, topic=draft.topic, turn=draft.turn, may_be_forwarded=draft.may_be_forwarded
    )
    unsubscribe_url = public_url("unsubscribe", contact.unsubscribe_key)
    link_in_body = "" if draft.may_be_forwarded else unsubscribe_url
    footer = str(phrase("notices.footer", unsubscribe_url=link_in_body))
    page = {"subject": draft.subject, "paragraphs": draft.paragraphs, "unsubscribe_url": link_in_body}
    headers = {
        "Auto-Submitted": "auto-replied" if message.priority == Priority.ANSWER else "auto-generated",
        "X-Auto-Response-Suppress": "All",
        "X-MiA-Mail": "1",
    }
    if unsubscribe_url:
        headers["List-Unsubscribe"] = f"<{unsubscribe_url}>"
        headers["List-Unsubscribe-Post"] = "List-Unsubscribe=One-Click"
    else:
        mailto = f"mailto:{plus_address(token.token)}?subject={UNSUBSCRIBE_SUBJECT}&body=STOP"
        headers["List-Unsubscribe"] = f"<{mailto}>"
    return Envelope(
        channel=message.channel,
        to=contact.address,
        text="\n\n".join([*draft.paragraphs, f"-- \n{footer}"]),
        subject=draft.subject,
        html=render_to_string(draft.html_template, page | draft.html_context),
        reply_to=plus_address(token.token),
        headers=headers | _threading(message, draft.topic, token.token),
    )


def _threading(message: OutboundMessage, topic: str, token: str) -> dict[str, str]:
    # Providers replace our Message-IDs, so a thread hangs from a root that we name and never send.
    root = hashlib.sha256(f"{topic}:{message.contact.unsubscribe_key}".encode()).hexdigest()[:24]
    domain = settings.MIA_EMAIL_ADDRESS.rpartition("@")[2]
    thread = topic and f"<{root}@{domain}>"
    # A reply copies References, so the token comes back even from a program that ignores Reply-To.
    references = [thread, f"<reply.{token}@{domain}>", message.in_reply_to]
    headers = {"References": " ".join(filter(None, references)), "In-Reply-To": message.in_reply_to or thread}
    return {name: value for name, value in headers.items() if value}
