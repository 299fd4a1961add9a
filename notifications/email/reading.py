"""Finds what the sender of an email wrote, the same way whichever provider delivered it."""

from dataclasses import dataclass
from email.message import Message

from notifications.email.automation import is_automated
from notifications.email.html_text import html_to_text
from notifications.email.mime import body_text, subject_of
from notifications.email.quotes import LONGEST_FRESH, fresh_text, has_marked_quote
from notifications.email.signatures import with_signature_marked


@dataclass(frozen=True)
class Mail:
    fresh: str  # The start of what the sender typed, without anything quoted.
    subject: str
    automated: bool


def read_mail(message: Message) -> Mail:
    subject = subject_of(message)
    fresh = with_signature_marked(_fresh_text_of(message), message)[:LONGEST_FRESH]
    return Mail(fresh=fresh, subject=subject, automated=is_automated(message, subject))


def _fresh_text_of(message: Message) -> str:
    plain = body_text(message, "plain")
    from_plain = fresh_text(plain)
    if has_marked_quote(plain) or not (html := body_text(message, "html")):
        return from_plain
    from_html = fresh_text(html_to_text(html))
    # Some providers make up a plain part for HTML-only mail, and lose the marks of its quotes.
    is_plain_worse = not plain.strip() or "<blockquote" in html.lower() or _runs_together(from_plain, from_html)
    return from_html if is_plain_worse else from_plain


def _runs_together(from_plain: str, from_html: str) -> bool:
    """Samsung's mail program, among others, leaves the line breaks out of its plain part."""
    lines = from_html.split("\n")
    first_plain = "".join(from_plain.partition("\n")[0].split())
    opening = ["".join(line.split()) for line in lines if line][:2]
    return len(opening) == 2 and first_plain.startswith("".join(opening))
