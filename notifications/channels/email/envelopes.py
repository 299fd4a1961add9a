"""Makes a draft into an email, with its reply token, its footer and its headers."""

import hashlib
import re
from urllib.parse import quote

from django.conf import settings
from django.template.loader import render_to_string

from notifications.models import ReplyToken
from notifications.sending import Addressee, Draft, Envelope
from notifications.wording import phrase, public_url

UNSUBSCRIBE_SUBJECT = "unsubscribe"
TOKEN_REFERENCE = re.compile(r"<reply\.([a-z2-7]{20})@")


def plus_address(tag: str) -> str:
    local, _, domain = settings.MIA_EMAIL_ADDRESS.rpartition("@")
    return f"{local}+{tag}@{domain}"


def seal(draft: Draft, to: Addressee) -> Envelope:
    headers = {
        "Auto-Submitted": "auto-replied" if to.is_answer else "auto-generated",
        "X-Auto-Response-Suppress": "All",
        "X-MiA-Mail": "1",
    }
    reply_to, unsubscribe_url = settings.MIA_EMAIL_ADDRESS, ""
    if not draft.is_public:
        token = ReplyToken.objects.create(
            contact_id=to.contact_id,
            topic=draft.topic,
            turn=draft.turn,
            other_turns=draft.other_turns or None,
            may_be_forwarded=draft.may_be_forwarded,
        )
        reply_to, unsubscribe_url = plus_address(token.token), public_url("unsubscribe", to.unsubscribe_key)
        headers |= _threading(to, draft.topic, token.token)
    if unsubscribe_url:
        headers["List-Unsubscribe"] = f"<{unsubscribe_url}>"
        headers["List-Unsubscribe-Post"] = "List-Unsubscribe=One-Click"
    else:
        headers["List-Unsubscribe"] = f"<{_mailto(reply_to, UNSUBSCRIBE_SUBJECT, 'STOP')}>"
    link_in_body = "" if draft.may_be_forwarded else unsubscribe_url
    footer = str(phrase("notices.footer", unsubscribe_url=link_in_body))
    page = {"subject": draft.subject, "paragraphs": draft.paragraphs, "unsubscribe_url": link_in_body}
    buttons = [(each.label, _mailto(reply_to, f"Re: {draft.subject}", each.reply)) for each in draft.buttons]
    return Envelope(
        channel=to.channel,
        to=to.address,
        text="\n\n".join([*draft.paragraphs, f"-- \n{footer}"]),
        subject=draft.subject,
        html=render_to_string(draft.html_template, page | {"buttons": buttons} | draft.html_context),
        reply_to=reply_to,
        headers=headers,
    )


def _mailto(address: str, subject: str, body: str) -> str:
    return f"mailto:{quote(address, safe='@+')}?subject={quote(subject)}&body={quote(body)}"


def _threading(to: Addressee, topic: str, token: str) -> dict[str, str]:
    # Providers replace our Message-IDs, so every mail of a thread refers to one made-up first message instead.
    root = hashlib.sha256(f"{topic}:{to.unsubscribe_key}".encode()).hexdigest()[:24]
    domain = settings.MIA_EMAIL_ADDRESS.rpartition("@")[2]
    thread = topic and f"<{root}@{domain}>"
    # A reply copies References, so the token comes back even from a program that ignores Reply-To.
    references = [thread, f"<reply.{token}@{domain}>", to.in_reply_to]
    headers = {"References": " ".join(filter(None, references)), "In-Reply-To": to.in_reply_to or thread}
    return {name: value for name, value in headers.items() if value}
