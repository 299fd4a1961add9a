"""Finds what the sender of an email wrote, the same way whichever provider delivered it."""

from dataclasses import dataclass
from email.message import Message

from notifications.email.automation import is_automated
from notifications.email.html_text import html_to_text
from notifications.email.mime import body_text, subject_of
from notifications.email.quotes import fresh_text, has_marked_quote


@dataclass(frozen=True)
class Mail:
    fresh: str  # The start of what the sender typed, without anything quoted.
    subject: str
    automated: bool


def read_mail(message: Message) -> Mail:
    subject = subject_of(message)
    return Mail(fresh=fresh_text(_text_of(message)), subject=subject, automated=is_automated(message, subject))


def _text_of(message: Message) -> str:
    plain = body_text(message, "plain")
    if has_marked_quote(plain):
        return plain
    html = body_text(message, "html")
    # Some providers make up a plain part for HTML-only mail, and lose the marks of its quotes.
    return html_to_text(html) if not plain.strip() or "<blockquote" in html.lower() else plain
