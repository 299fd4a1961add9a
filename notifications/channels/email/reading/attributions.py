"""Recognises the lines with which mail programs introduce the message being answered."""

import re
from functools import cache

from django.utils.translation import gettext

from notifications import languages

_WROTE = (
    r"wrote|writes|said|schrieb|a écrit|escribió|escreveu|ha scritto|schreef|geschreven|skrev|kirjoitti|napisał\S*"
    r"|pisze|napsal\S*|írta|a scris|yazdı|написал\S*|пише[т]?|έγραψε|写道|寫道|書きました|작성|כתב\S*|كتب"
)
_ENDS_IN_WROTE = re.compile(rf"(?:{_WROTE}) ?[:：][-* ]*$", re.IGNORECASE)
_DATE = re.compile(r"(?<![\d:-])(?:19|20)\d\d(?![\d:])|\b\d\d?[./]\d\d?[./]\d\d\b|\b20\d\d-\d\d-")
_OPENER = re.compile(r"(?:on|at|le|am|el|em|il|op|den|dnia|w dniu|på)\b.*\d", re.IGNORECASE)
_ADDRESS = re.compile(r"\S@\S")
_STAMP = re.compile(r"\d{4}[-/]\d\d?[-/]\d\d? .*(?:@|\d:\d\d)")
_HEADER = re.compile(
    r"\*{0,2}(?:from|sent(?: by)?|date|subject|to|von|gesendet|de(?: la)?|da|van|från|fra|od|nadawca|feladó|lähettäjä"
    r"|kimden|dari|từ|от|від|από|من|מאת|จาก|发件人|寄件者|差出人|送信者|보낸 ?사람)\*{0,2} ?[:：]",
    re.IGNORECASE,
)
_DIVIDER = re.compile(r"\*?(?:--|‐‐|__|=[-_]?=|——|―)|—$|(?:begin )?(?:forwarded|original) message\W*$", re.IGNORECASE)
_ORIGINAL_MESSAGE = re.compile(r"[-‐]{5,} ?Original Message ?[-‐]{5,}")
_FROM_AND_DATE = re.compile(r"From: .*@.*\nDate: .*\n")  # Mew's, with no more headers below.
_GROUPWISE = re.compile(r">>> .*@.* >>>$")
_RUN_IN_QUOTE = re.compile(rf"@\S+[>)],? (?:{_WROTE}) ?[:：]\s+[^\s>]")  # Yahoo's app starts the quote on this line.
_PREVIEW = "A word from the table. Open it where nobody can see over your shoulder."  # As in email/letter.html.
_PREVIEW_PADDING = "\u034f\u200c"
_PREVIEW_OPENING = 30  # Characters, which fit on a line however it is wrapped.
LONGEST_ATTRIBUTION = 4  # Lines, once wrapped.


def starts_unmarked_quote(line: str) -> bool:
    """A rule, a signature's dashes, a block of headers or the like. Nothing below one is fresh."""
    return bool(_DIVIDER.match(line) or _HEADER.match(line) or _RUN_IN_QUOTE.search(line[:400]))


def introduces_quote(marked_line: str) -> bool:
    """Whether a line that is marked as a quote introduces an unmarked one."""
    return _ends_in_wrote(marked_line) or bool(_GROUPWISE.match(marked_line[:400]))


def _ends_in_wrote(line: str) -> bool:
    return bool(_ENDS_IN_WROTE.search(line[-40:]))


def attribution_length(lines: list[str]) -> int:
    """How many of these lines make up an "On Monday, Ann wrote:", or 0 if they do not start with one."""
    first = lines[0][:400]
    if _ORIGINAL_MESSAGE.fullmatch(first):  # Proton puts this above an ordinary attribution.
        below = attribution_length(lines[1:]) if lines[1:] else 0
        return below + 1 if below else 0
    if _FROM_AND_DATE.fullmatch("\n".join(line[:400] for line in lines[:3])):
        return 2
    if _HEADER.match(first) or _RUN_IN_QUOTE.search(first):
        return 0
    if _is_attribution(first) or _is_our_preview(first):
        return 1
    if _DIVIDER.match(first):
        return 0
    if _OPENER.match(first) or _DATE.search(first) or "<" in first:
        for count, line in enumerate(lines[1:LONGEST_ATTRIBUTION], 2):
            if not line or _OPENER.match(line[:400]):
                break
            if _is_attribution(" ".join(part[:400] for part in lines[:count])):
                return count
    return int(bool(_STAMP.match(first)))


def _is_attribution(text: str) -> bool:
    if _ends_in_wrote(text) or (text.lower().startswith("quoting ") and text.endswith(":")):
        return True
    is_dated = bool(_DATE.search(text))
    if text.endswith((":", "：")):
        return is_dated or bool(_ADDRESS.search(text))
    return is_dated and text.lower().rstrip(" .-").endswith("wrote")


def _is_our_preview(line: str) -> bool:
    """Our HTML mail opens with a hidden, padded preview line. Some programs show it, above the quote's own headers."""
    return line.startswith((_PREVIEW_PADDING, *map(_preview_opening, languages.spoken())))


@cache
def _preview_opening(language: str) -> str:
    if language == languages.ENGLISH:
        return _PREVIEW[:_PREVIEW_OPENING]
    with languages.speaking(language):
        return gettext(_PREVIEW)[:_PREVIEW_OPENING]
