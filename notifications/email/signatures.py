"""Marks where a sender signed, so that a name is never taken for their message."""

import re
from email.message import Message

from notifications.email.mime import decoded_header


def with_signature_marked(fresh: str, message: Message) -> str:
    """Puts a dash before each line that is the sender's first name, or starts with their whole name."""
    shown, bracket, _ = decoded_header(message, "from").partition("<")
    surname_first = reversed(shown.split(",", 1))
    names = re.findall(r"[^\W\d_]+", " ".join(surname_first)) if bracket and "@" not in shown else []
    if not names:
        return fresh
    first, rest = names[0].title(), "".join(rf"\W{name}" for name in names[1:4]) or "$"
    return re.sub(rf"(?m)^(?={first}(?:[^\w!,:?\n]*$|(?i:{rest})))", "- ", fresh)
