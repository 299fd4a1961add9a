"""Takes headers and bodies from a message, with the standard library's parser."""

import re
from collections.abc import Iterator
from email import policy
from email.message import Message
from email.parser import BytesParser

import webencodings

LONGEST_BODY = 4_000_000
MOST_TEXT_PARTS = 50
_DEEPEST_PART = 30
_LONGEST_HEADER = 1000  # Parsing parameters and encoded words is quadratic.
_UNSTORABLE = re.compile("[\0\ud800-\udfff]")
_SOFT_BREAK = re.compile(r"^(?!>|-- $)(.+) \n(?=[^>\n])", re.MULTILINE)


class _Verbatim(policy.Compat32):
    """Leaves headers as text. The default policy parses each one, and raises on some that mail programs write."""

    def header_fetch_parse(self, name: str, value: str) -> str:
        return "".join(str(value)[:_LONGEST_HEADER].splitlines())


VERBATIM = _Verbatim()


def parse(content: bytes, kind: type[Message] = Message) -> Message:
    parser = BytesParser(kind, policy=VERBATIM)
    try:
        return parser.parsebytes(content)
    except (RecursionError, TypeError, ValueError):  # Parts nested without end, or a boundary that cannot be decoded.
        return parser.parsebytes(content, headersonly=True)  # These still say whom to tell.


def headers(message: Message, *names: str) -> list[str]:
    """Whole and unparsed, whichever policy the message has."""
    return [" ".join(str(value).split()) for name, value in message.raw_items() if name.lower() in names]


def header(message: Message, name: str) -> str | None:
    return next((value[:_LONGEST_HEADER] for value in headers(message, name)), None)


def decoded_header(message: Message, name: str) -> str:
    try:
        value = str(policy.default.header_factory("comments", header(message, name) or ""))
    except ValueError:  # It holds half of a surrogate pair.
        value = header(message, name) or ""
    return " ".join(_UNSTORABLE.sub("", value).split())


def own_parts(message: Message) -> Iterator[Message]:
    """Every part in order. Unlike `Message.walk`, it does not enter an attached message."""
    yield message
    for child in _children(message):
        yield from own_parts(child)


def body_parts(part: Message, preferred: str, depth: int = 0) -> list[Message]:
    """The text that a reader is shown, in order. Apple Mail starts a new part after each picture."""
    if part.get_content_type() in ("text/plain", "text/html"):
        return [] if part.get_content_disposition() == "attachment" or part.get_filename() else [part]
    if depth > _DEEPEST_PART or (part.get_content_maintype() == "multipart" and not part.is_multipart()):
        raise ValueError("The parts cannot be told apart.")
    bodies = [body for child in _children(part) if (body := body_parts(child, preferred, depth + 1))]
    if part.get_content_type() == "multipart/alternative":
        return min(bodies, key=lambda body: body[0].get_content_subtype() != preferred, default=[])
    parts = [each for body in bodies for each in body]
    if len(parts) > MOST_TEXT_PARTS:
        raise ValueError("The text has too many parts.")
    return parts


def text_of(part: Message) -> str:
    """Raises `LookupError` if the part's charset is unknown."""
    content = part.get_payload(decode=True)
    if not isinstance(content, bytes):
        return ""
    text, _ = webencodings.decode(content[:LONGEST_BODY], part.get_content_charset() or "utf-8")
    text = _UNSTORABLE.sub("", text).replace("\r\n", "\n").replace("\r", "\n")
    return _SOFT_BREAK.sub(_rejoin, text) if str(part.get_param("format")).lower() == "flowed" else text


def _children(part: Message) -> list[Message]:
    children = part.get_payload() if part.get_content_maintype() == "multipart" and part.is_multipart() else []
    return [child for child in children if isinstance(child, Message)]


def _rejoin(line: re.Match[str]) -> str:
    # A short line that ends in a space was typed that way, and not wrapped.
    return f"{line[1]} " if len(line[1]) > 50 else line[0]
