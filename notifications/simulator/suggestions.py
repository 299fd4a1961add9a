"""Replies to offer with one tap. Messages spell commands in capitals, so no rules are needed to find them."""

import re

MOST_SUGGESTIONS = 5

_CODE = r"[B-DF-HJ-NP-TV-XZ]{5}"
_KEYWORD = r"[A-ZÀ-ÖØ-Þ]{3,}"
_INVITATION = re.compile(rf"(?<!like )(?<!etwa )(?<!como )\bJOIN {_CODE}\b")
# A link, a quotation, or words for someone else.
_ASIDE = re.compile(rf'\S*[/@]\S*|["„“][^"“”]*["“”]|{_INVITATION.pattern}')
_REPLY = re.compile(
    rf"(\b{_KEYWORD}(?: {_KEYWORD})*(?: \d\d)?)\b|(?i:reply|claim|antworte|sende|sendest du|responde) (\d\d)\b"
)
# A table's code, a time zone, or a word from the carriers' small print.
_NOT_A_REPLY = re.compile(rf"{_CODE}|[A-Z]{{1,3}}[SD]T|[CEW]ET|UTC|GMT|SMS|STOP|HELP")
# The first four need an invitation. JOIN, which is the way past a waitlist, is offered whole once there is a code.
_REFUSED_WHILE_WAITING = re.compile(r"(PLAY|NEW|PRACTICE|LEAGUE NEW)\b.*|JOIN")


def replies_in(text: str, has_waitlist: bool = False) -> list[str]:
    found = [words or number for words, number in _REPLY.findall(_ASIDE.sub("", text))]
    if has_waitlist:
        found = [reply for reply in found if not _REFUSED_WHILE_WAITING.fullmatch(reply)]
    return [reply for reply in dict.fromkeys(found) if not _NOT_A_REPLY.fullmatch(reply)][:MOST_SUGGESTIONS]


def invitation_in(text: str) -> str:
    match = _INVITATION.search(text)
    return match[0] if match else ""
