"""Replies to offer with one tap. Messages spell commands in capitals, so no rules are needed to find them."""

import re

MOST_SUGGESTIONS = 5

_LINK = re.compile(r"\S*[/@]\S*")
_CODE = r"[B-DF-HJ-NP-TV-XZ]{5}"
_INVITATION = re.compile(rf"\bJOIN {_CODE}\b")
_REPLY = re.compile(
    rf"\b(?P<word>[A-Z]{{3,}})(?: (?:{_CODE}|\d\d))?\b|(?<![\w:+-])\d\d(?![\w:-])(?! (?:strike|hour|minute|day))"
)
# A table's code, a time zone, or a word from the carriers' small print.
_NOT_A_REPLY = re.compile(rf"{_CODE}|[A-Z]{{1,3}}[SD]T|[CEW]ET|UTC|GMT|STOP|HELP")


def replies_in(text: str) -> list[str]:
    """An invitation is left out, because it is meant for someone else."""
    matches = _REPLY.finditer(_INVITATION.sub("", _LINK.sub("", text)))
    replies = [match[0] for match in matches if not _NOT_A_REPLY.fullmatch(match["word"] or "")]
    return list(dict.fromkeys(replies))[:MOST_SUGGESTIONS]


def invitation_in(text: str) -> str:
    match = _INVITATION.search(text)
    return match[0] if match else ""
