"""Downloads the parts of a mail that hold words. It takes no attachment, and marks nothing as read."""

from collections.abc import Iterator
from copy import deepcopy
from datetime import datetime
from email import message_from_bytes
from email.message import Message
from email.parser import BytesHeaderParser
from itertools import islice
from typing import Any

from imapclient import IMAPClient

LONGEST_HEADERS = 2**16
LONGEST_PART = 2**19
MOST_PARTS = 8

_REPORT_TYPES = (b"message/delivery-status", b"text/rfc822-headers")
_ATTACHED_MAIL = b"message/rfc822"

Structure = tuple[Any, ...]  # A BODYSTRUCTURE, as RFC 3501 lays it out.


def download_headers(client: IMAPClient, uid: int, not_before: datetime) -> Message | None:
    """None if the mail is older than that, or has just been deleted."""
    answer = client.fetch([uid], ["INTERNALDATE", f"BODY.PEEK[HEADER]<0.{LONGEST_HEADERS}>"]).get(uid)
    if answer is None or answer[b"INTERNALDATE"] < not_before:
        return None
    return BytesHeaderParser().parsebytes(_section(answer, "HEADER"))


def with_words(client: IMAPClient, uid: int, headers: Message) -> Message:
    message = deepcopy(headers)
    structure = client.fetch([uid], ["BODYSTRUCTURE"])[uid][b"BODYSTRUCTURE"]
    if structure.is_multipart:
        wanted = ((number, part) for number, part in _leaves(structure) if _holds_words(part))
        message.set_payload([_download_part(client, uid, *each) for each in islice(wanted, MOST_PARTS)])
    elif _holds_words(structure):
        answer = client.fetch([uid], [f"BODY.PEEK[TEXT]<0.{LONGEST_PART}>"])[uid]
        message.set_payload(_section(answer, "TEXT").decode("ascii", "surrogateescape"))
    return message


def _download_part(client: IMAPClient, uid: int, number: str, part: Structure) -> Message:
    head, body = f"{number}.MIME", f"{number}.HEADER" if _type_of(part) == _ATTACHED_MAIL else number
    answer = client.fetch([uid], [f"BODY.PEEK[{section}]<0.{LONGEST_PART}>" for section in (head, body)])[uid]
    return message_from_bytes(_section(answer, head) + _section(answer, body))


def _section(answer: dict[bytes, Any], name: str) -> bytes:
    content: bytes = answer.get(f"BODY[{name}]<0>".encode()) or answer.get(f"BODY[{name}]".encode()) or b""
    # Base64 that is cut in mid-line may not decode at all.
    return content if len(content) < LONGEST_PART else content.rpartition(b"\n")[0] or content


def _leaves(multipart: Structure, prefix: str = "") -> Iterator[tuple[str, Structure]]:
    for index, part in enumerate(multipart[0], 1):
        if isinstance(part[0], list):
            yield from _leaves(part, f"{prefix}{index}.")
        else:
            yield f"{prefix}{index}", part


def _holds_words(part: Structure) -> bool:
    kind = _type_of(part)
    if kind in (*_REPORT_TYPES, _ATTACHED_MAIL):
        return True
    parameters = [word.lower() for word in (part[2] or ())[::2]]
    disposition = part[9][0].lower() if len(part) > 9 and isinstance(part[9], tuple) else b""
    return kind.startswith(b"text/") and b"name" not in parameters and disposition != b"attachment"


def _type_of(part: Structure) -> bytes:
    return b"/".join(part[:2]).lower()
