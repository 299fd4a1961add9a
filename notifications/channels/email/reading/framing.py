"""What stands around a message: a mail server's banner above it, and the sender's name below."""

import re
from email.message import Message

from notifications.channels.email.reading.mime import decoded_header

_BANNER = re.compile(
    r"\W*(?:(?:caution|warning|attention|notice|external(?: e-?mail| sender)?)\W+)*"
    r"(?:this (?:e-?mail|mail|message) (?:\w+ ){1,4}?(?:outside|external)\b|you don.t often get e-?mail from )",
    re.IGNORECASE,
)
_ADVICE_OPENS = re.compile(
    r"(?:please )?(?:do not|don.t|never|be|use|exercise|think|report|learn why)\b", re.IGNORECASE
)
_ADVICE = re.compile(
    r"\b(?:click\w*|links?|attachments?|sender|safe|phishing|suspicious|caution|organi[sz]ation|important)\b",
    re.IGNORECASE,
)


def without_banner(fresh: str) -> str:
    """Drops an opening "This mail came from outside", and the lines of advice that carry it on."""
    if not _BANNER.match(fresh):
        return fresh
    above, *lines = fresh.split("\n")
    while lines and _ADVICE.search(lines[0]) and (_ADVICE_OPENS.match(lines[0]) or not above.endswith((".", "!"))):
        above = lines.pop(0)
    return "\n".join(lines).lstrip()


def with_signature_marked(fresh: str, message: Message) -> str:
    """Puts a dash before each line that is the sender's first name, or starts with their whole name."""
    shown, bracket, _ = decoded_header(message, "from").partition("<")
    surname_first = reversed(shown.split(",", 1))
    names = re.findall(r"[^\W\d_]+", " ".join(surname_first)) if bracket and "@" not in shown else []
    if not names:
        return fresh
    first, rest = names[0].title(), "".join(rf"\W{name}" for name in names[1:4]) or "$"
    return re.sub(rf"(?m)^(?={first}(?:[^\w!,:?\n]*$|(?i:{rest})))", "- ", fresh)
