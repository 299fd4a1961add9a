"""Takes headers and bodies from a message, however badly it is formed."""

import re
from collections.abc import Iterator
from email.errors import HeaderParseError
from email.header import decode_header
from email.message import Message

from notifications.email.decoding import decode

LONGEST_BODY = 4_000_000
_LONGEST_HEADER = 1000
_MOST_PARTS = 200
_ENCODED_WORDS = re.compile(r"(?:=\?\S+\?=(?: (?==\?))?)+")
_UNSTORABLE = re.compile("[\0\ud800-\udfff]")
_SOFT_BREAK = re.compile(r"^(?!>|-- $)(.+) \n(?=[^>\n])", re.MULTILINE)


def header(message: Message, name: str) -> str | None:
    """Unparsed, because the standard library's parsers raise on some malformed headers and crawl on others."""
    value = next((value for key, value in message.raw_items() if key.lower() == name), None)
    return None if value is None else " ".join(str(value)[:_LONGEST_HEADER].split())


def decoded_header(message: Message, name: str) -> str:
    value = decode(_to_bytes(header(message, name) or ""))
    return " ".join(_UNSTORABLE.sub("", _ENCODED_WORDS.sub(_decode_words, value)).split())


def subject_of(message: Message) -> str:
    return decoded_header(message, "subject")


def content_type(part: Message) -> str:
    return (header(part, "content-type") or "").partition(";")[0].strip().lower() or "text/plain"


def own_parts(message: Message) -> Iterator[Message]:
    """Every part in order, but nothing inside an attached message."""
    waiting = [message]
    for _ in range(_MOST_PARTS):
        if not waiting:
            return
        yield (part := waiting.pop())
        if part.is_multipart() and content_type(part).startswith("multipart/"):
            waiting += [child for child in reversed(list(part.get_payload())) if isinstance(child, Message)]


def body_text(message: Message, subtype: str) -> str:
    """The first text part of that subtype that holds anything. Apple Mail puts empty ones around pictures."""
    for part in own_parts(message):
        disposition = (header(part, "content-disposition") or "").lower()
        is_file = disposition.startswith("attachment") or "filename" in disposition or _parameter(part, "name")
        if content_type(part) == f"text/{subtype}" and not is_file and (text := _text(part)).strip():
            return text
    return ""


def _text(part: Message) -> str:
    content = part.get_payload(decode=True)
    if not isinstance(content, bytes):
        return ""
    text = decode(content[:LONGEST_BODY], _parameter(part, "charset"))
    text = _UNSTORABLE.sub("", text).replace("\r\n", "\n").replace("\r", "\n")
    if _parameter(part, "format") == "flowed":
        return _SOFT_BREAK.sub(_rejoin, text)
    return text


def _rejoin(line: re.Match[str]) -> str:
    # A short line that ends in a space was typed that way, and not wrapped.
    return f"{line[1]} " if len(line[1]) > 50 else line[0]


def _parameter(part: Message, name: str) -> str:
    found = re.search(rf';\s*{name}\s*=\s*"?([^";\s]+)', header(part, "content-type") or "", re.IGNORECASE)
    return found[1].lower() if found else ""


def _decode_words(words: re.Match[str]) -> str:
    try:
        pieces = decode_header(words[0])
    except (HeaderParseError, ValueError):
        return words[0]
    return "".join(decode(piece, charset or "") if isinstance(piece, bytes) else piece for piece, charset in pieces)


def _to_bytes(text: str) -> bytes:
    try:
        return text.encode("utf-8", "surrogateescape")
    except UnicodeEncodeError:
        return text.encode("utf-8", "replace")
