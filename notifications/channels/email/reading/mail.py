"""Finds what the sender of an email wrote, the same way whichever provider delivered it."""

from dataclasses import dataclass
from email.message import Message
from enum import StrEnum

from notifications.channels.email.reading.auto_replies import has_automated_body, is_automated
from notifications.channels.email.reading.framing import with_signature_marked, without_banner
from notifications.channels.email.reading.html_text import html_to_text
from notifications.channels.email.reading.mime import body_parts, decoded_header, own_parts, text_of
from notifications.channels.email.reading.quotes import LONGEST_FRESH, fresh_text, has_marked_quote


class Obstacle(StrEnum):
    """The values of `InboundMessage.Obstacle`, which cannot be imported until Django is set up."""

    SEALED = "sealed"
    WINMAIL = "winmail"
    DAMAGED = "damaged"


MALFORMED = (ValueError, LookupError, TypeError, AttributeError, RecursionError)  # What parsers raise on bad input.
_WRAPPERS = {
    "application/pkcs7-mime": Obstacle.SEALED,
    "application/x-pkcs7-mime": Obstacle.SEALED,
    "application/pgp-encrypted": Obstacle.SEALED,
    "smime.p7m": Obstacle.SEALED,
    "application/ms-tnef": Obstacle.WINMAIL,
    "application/vnd.ms-tnef": Obstacle.WINMAIL,
    "winmail.dat": Obstacle.WINMAIL,
}


@dataclass(frozen=True)
class Mail:
    fresh: str  # The start of what the sender typed, without anything quoted.
    subject: str
    automated: bool
    obstacle: str = ""  # Why the words could not be read.


def read_mail(message: Message) -> Mail:
    try:
        fresh = with_signature_marked(without_banner(_fresh_text_of(message)), message)[:LONGEST_FRESH]
        automated = is_automated(message) or has_automated_body(message, fresh)
        return Mail(fresh, decoded_header(message, "subject"), automated, "" if fresh else _obstacle_in(message))
    except MALFORMED:
        return damaged_mail(message)


def damaged_mail(headers: Message) -> Mail:
    return Mail("", decoded_header(headers, "subject"), is_automated(headers), Obstacle.DAMAGED)


def _obstacle_in(message: Message) -> str:
    if any(text_of(part).lstrip().startswith("-----BEGIN PGP MESSAGE") for part in body_parts(message, "plain")):
        return Obstacle.SEALED
    labels = (label for part in own_parts(message) for label in (part.get_content_type(), part.get_filename("")))
    return next((_WRAPPERS[label.lower()] for label in labels if label.lower() in _WRAPPERS), "")


def _fresh_text_of(message: Message) -> str:
    plain_parts, html_parts = body_parts(message, "plain"), body_parts(message, "html")
    plain = _as_text(plain_parts)
    from_plain = fresh_text(plain)
    if has_marked_quote(plain) or html_parts == plain_parts:
        return from_plain
    from_html = fresh_text(_as_text(html_parts))
    # Some providers make up a plain part for HTML-only mail, and lose the marks of its quotes.
    has_quote = any("<blockquote" in text_of(part).lower() for part in html_parts)
    return from_html if not plain.strip() or has_quote or _runs_together(from_plain, from_html) else from_plain


def _as_text(parts: list[Message]) -> str:
    return "\n".join(
        html_to_text(text_of(part)) if part.get_content_subtype() == "html" else text_of(part) for part in parts
    )


def _runs_together(from_plain: str, from_html: str) -> bool:
    """Samsung's mail program, among others, leaves the line breaks out of its plain part."""
    lines = from_html.split("\n")
    first_plain = "".join(from_plain.partition("\n")[0].split())
    opening = ["".join(line.split()) for line in lines if line][:2]
    return len(opening) == 2 and first_plain.startswith("".join(opening))
