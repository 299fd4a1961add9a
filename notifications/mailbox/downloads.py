"""Downloads the parts of a mail that hold words. It takes no attachment, and marks nothing as read."""

from collections.abc import Iterator
from copy import deepcopy
from datetime import datetime
from email.message import Message
from email.parser import BytesHeaderParser
from itertools import count
from typing import Any

from imapclient import IMAPClient

from notifications.channels.email.reading.mime import MOST_TEXT_PARTS, VERBATIM, parse

LONGEST_HEADERS = 2**16
LONGEST_PART = 2**19

_REPORT_TYPES = (b"message/delivery-status", b"text/rfc822-headers")
_ATTACHED_MAIL = b"message/rfc822"

Structure = tuple[Any, ...]  # A BODYSTRUCTURE, as RFC 3501 lays it out.


def download_headers(client: IMAPClient, uid: int, not_before: datetime) -> Message | None:
    """None if the mail is older than that, or has just been deleted."""
    answer = client.fetch([uid], ["INTERNALDATE", f"BODY.PEEK[HEADER]<0.{LONGEST_HEADERS}>"]).get(uid)
    if answer is None or answer[b"INTERNALDATE"] < not_before:
        return None
    return BytesHeaderParser(policy=VERBATIM).parsebytes(_section(answer, "HEADER"))


def with_words(client: IMAPClient, uid: int, headers: Message) -> Message:
    message = deepcopy(headers)
    structure = client.fetch([uid], ["BODYSTRUCTURE"])[uid][b"BODYSTRUCTURE"]
    if structure.is_multipart:
        message.set_payload(list(_parts(client, uid, structure, "", count())))
    elif _holds_words(structure):
        answer = client.fetch([uid], [f"BODY.PEEK[TEXT]<0.{LONGEST_PART}>"])[uid]
        message.set_payload(_section(answer, "TEXT").decode("ascii", "surrogateescape"))
    return message


def _parts(client: IMAPClient, uid: int, multipart: Structure, prefix: str, taken: Iterator[int]) -> Iterator[Message]:
    """Nested as in the mail, which tells an alternative from a continuation. An attachment is only its label."""
    for index, part in enumerate(multipart[0], 1):
        outline = Message(VERBATIM)
        if isinstance(part[0], list):
            outline["Content-Type"] = f"multipart/{part[1].decode('ascii', 'replace')}"
            outline.set_payload(list(_parts(client, uid, part, f"{prefix}{index}.", taken)))
            yield outline
        elif not _holds_words(part):
            outline.add_header("Content-Type", _type_of(part).decode("ascii", "replace"), name=_name_of(part))
            outline["Content-Disposition"] = "attachment"
            yield outline
        elif next(taken) < MOST_TEXT_PARTS:
            yield _download_part(client, uid, f"{prefix}{index}", part)
        else:
            raise ValueError("The text has too many parts.")


def _download_part(client: IMAPClient, uid: int, number: str, part: Structure) -> Message:
    head, body = f"{number}.MIME", f"{number}.HEADER" if _type_of(part) == _ATTACHED_MAIL else number
    answer = client.fetch([uid], [f"BODY.PEEK[{section}]<0.{LONGEST_PART}>" for section in (head, body)])[uid]
    return parse(_section(answer, head) + _section(answer, body))


def _section(answer: dict[bytes, Any], name: str) -> bytes:
    content: bytes = answer.get(f"BODY[{name}]<0>".encode()) or answer.get(f"BODY[{name}]".encode()) or b""
    # Base64 that is cut in mid-line may not decode at all.
    return content if len(content) < LONGEST_PART else content.rpartition(b"\n")[0] or content


def _holds_words(part: Structure) -> bool:
    kind = _type_of(part)
    if kind in (*_REPORT_TYPES, _ATTACHED_MAIL):
        return True
    disposition = part[9][0].lower() if len(part) > 9 and isinstance(part[9], tuple) else b""
    return kind.startswith(b"text/") and not _name_of(part) and disposition != b"attachment"


def _name_of(part: Structure) -> str:
    parameters = [str(word, "ascii", "replace") for word in part[2] or ()]
    return next(
        (value for key, value in zip(parameters[::2], parameters[1::2], strict=False) if key.lower() == "name"), ""
    )


def _type_of(part: Structure) -> bytes:
    return b"/".join(part[:2]).lower()
