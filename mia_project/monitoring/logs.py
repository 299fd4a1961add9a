"""Writes the log without dice, tokens, phone numbers or addresses, whichever library a line comes from."""

import logging
import re
import traceback
from collections.abc import Iterator

from django.core.exceptions import ImproperlyConfigured
from django.db import InterfaceError, OperationalError

LONGEST_MESSAGE = 2000
# These describe the machine. Any other error may quote a player, and no pattern can tell a roll in "KeyError: 53".
ERRORS_THAT_MAY_SPEAK = (OSError, OperationalError, InterfaceError, ImproperlyConfigured, ImportError)

_NAME_IN_CODE = r"(?:[A-Z]{1,6}[a-z]{2,15})+|[a-z]{1,15}(?:_[a-z]{1,15})+|[A-Z]{1,15}(?:_[A-Z]{1,15})+"
_REDACTIONS = [
    (re.compile(pattern), replacement)
    for pattern, replacement in [
        (r"(?<![^\s<('\"])[^\s<('\"]+(?:@|%40)[\w.-]+", "[address]"),
        (r"(https?://[^\s/]+)/[^\s'\")]+", r"\1/[path]"),
        (r"(?<![\w/\]])(/[\w-]+/)[^\s'\")]+", r"\1[path]"),
        (rf"(?<![\w-])(?!(?:{_NAME_IN_CODE})(?![\w-]))[\w-]{{16,}}", "[token]"),
        (r"\b(?!127\.)\d{1,3}(?:\.\d{1,3}){3}\b", "[address]"),
        (r"(?:\+|%2B)?\(?\d(?:[ ()-]{0,2}\d){6,}", "[number]"),
        (r"\b[1-6]-[1-6]\b|high=[1-6], low=[1-6]", "[dice]"),
    ]
]


def redact(text: str) -> str:
    text = text[:LONGEST_MESSAGE]
    for pattern, replacement in _REDACTIONS:
        text = pattern.sub(replacement, text)
    return text


class RedactingFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        errors = list(_chain(record.exc_info[1])) if record.exc_info else []
        lines = [f"{self.formatTime(record)} {record.levelname} {record.name}: {_message(record, errors)}"]
        for depth, error in enumerate(errors):
            lines.append("Caused by:" if depth else "Traceback (most recent call last):")
            # Frames hold source code, and no values.
            lines += [frame.rstrip() for frame in traceback.format_tb(error.__traceback__)]
            lines.append(redact(_describe(error)))
        return "\n".join(lines)


def _message(record: logging.LogRecord, errors: list[BaseException]) -> str:
    message = record.getMessage()
    for error in errors:
        message = message.replace(repr(error), _describe(error))  # Celery quotes the error in its own line.
    request = getattr(record, "request", None)
    if request and (match := getattr(request, "resolver_match", None)):
        return f"/{match.route}".join(map(redact, message.rsplit(request.path, 1)))
    return redact(message)


def _describe(error: BaseException) -> str:
    name = type(error).__name__
    return f"{name}: {error}" if isinstance(error, ERRORS_THAT_MAY_SPEAK) else name


def _chain(error: BaseException | None) -> Iterator[BaseException]:
    seen = set()
    while error and id(error) not in seen:
        seen.add(id(error))
        yield error
        error = error.__cause__ or (None if error.__suppress_context__ else error.__context__)
