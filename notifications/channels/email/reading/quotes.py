"""Separates what a sender typed from what their mail program quoted."""

import re

from notifications.channels.email.reading.attributions import (
    LONGEST_ATTRIBUTION,
    attribution_length,
    introduces_quote,
    starts_unmarked_quote,
)

LONGEST_FRESH = 4000
_MOST_FRESH_LINES = 100
_MOST_ATTRIBUTIONS = 100
_WRAP_WIDTH = 64

_MARKS = (">", "|", "＞", "│")
_MARKED_QUOTE = re.compile(r"^ {0,3}>", re.MULTILINE)
# The dashes come before the look-behind, so that a search skips straight to them.
_RUN_IN_DIVIDER = re.compile(r"-------- (?<=[^-\s>]-{8} )\w+ \w+ -{8}")
_PGP_HEADER = re.compile(r"\s*-----BEGIN PGP SIGNED MESSAGE-----\n(?:Hash: .*\n)?")
_INITIALS = re.compile(r"[A-Z]{1,3}>")
_CUT = re.compile(r"[\[<(]?(?:snip|cut|\.\.\.|…)[\]>)]?")
_PHONE_SIGNATURE = re.compile(r"Sent (?:from|via|with) |Get Outlook |Gesendet (?:von|mit) |Envoyé de|Enviado d")
_OPTS_OUT = re.compile(r"\b(?:stop|unsubscribe)\b", re.IGNORECASE)
_INVISIBLE = re.compile("[\u200b\u200e\u200f\u202a-\u202e\ufeff\ufffc]")


def has_marked_quote(text: str) -> bool:
    return bool(_MARKED_QUOTE.search(text))


def fresh_text(text: str) -> str:
    """The unquoted lines, with one empty line between paragraphs."""
    text = text[armour.end() :] if (armour := _PGP_HEADER.match(text)) else text
    lines = [line.strip() for line in _RUN_IN_DIVIDER.sub(r"\n\g<0>", _INVISIBLE.sub("", text), 1).split("\n")]
    fresh: list[str] = []
    last_quoted, attributions_left, resume_at = "", _MOST_ATTRIBUTIONS, 0
    is_quote_due = False
    for number, line in enumerate(lines):
        if number < resume_at:
            continue
        if not line or line.startswith(_MARKS) or _INITIALS.match(line) or (last_quoted and _CUT.fullmatch(line)):
            if line:
                last_quoted, is_quote_due = line, False
            if fresh and fresh[-1]:
                fresh.append("")
        elif is_quote_due or introduces_quote(last_quoted):
            break
        elif length := attribution_length(lines[number : number + LONGEST_ATTRIBUTION]):
            # Only a marked quote has an end to read past.
            resume_at, is_quote_due, attributions_left = number + length, True, attributions_left - 1
        elif starts_unmarked_quote(line) or (not last_quoted and _is_below_bare_signature(line, fresh)):
            break
        else:
            fresh.append("" if _spills_from_quote(lines, number) else " ".join(line.split())[:LONGEST_FRESH])
        if len(fresh) > _MOST_FRESH_LINES or not attributions_left:
            break
    return re.sub(r"\n{3,}", "\n\n", "\n".join(fresh)).strip()[:LONGEST_FRESH]


def _is_below_bare_signature(line: str, fresh: list[str]) -> bool:
    """Below a phone's signature with nothing above it may stand an unmarked quote. An opt-out is worth that risk."""
    return bool(fresh and _PHONE_SIGNATURE.match(fresh[0])) and not _OPTS_OUT.search(line, 0, _WRAP_WIDTH)


def _spills_from_quote(lines: list[str], number: int) -> bool:
    """Some programs wrap a long quoted line and leave its tail unmarked."""
    above = lines[number - 1] if number else ""
    if not above.startswith(_MARKS) or len(above) + len(lines[number].split()[0]) < _WRAP_WIDTH:
        return False
    is_quote_below = number + 1 < len(lines) and lines[number + 1].startswith(_MARKS)
    is_unfinished = not above.endswith((".", "!", "?", ">")) and "://" not in above.split()[-1]
    return is_quote_below or is_unfinished
