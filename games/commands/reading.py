"""How a whole text or email is read."""

import re
from dataclasses import replace
from itertools import dropwhile, pairwise

from games.commands.codes import is_code
from games.commands.corrections import continues, takes_back
from games.commands.courtesy import is_greeting, is_sign_off, is_signed_name, without_device
from games.commands.grammar import is_understood, read_line
from games.commands.machines import is_reaction, looks_automatic
from games.commands.opting_out import holds_opt_out_sentence
from games.commands.vocabulary import Ignored, Reading, Say, Unknown, Word
from games.commands.words import LONGEST_PHRASE, tidy
from games.engine.moves import Play, Resign

LONGEST_TEXT = 1600  # The most that Twilio delivers.
LONGEST_EMAIL = 8000

_WRAPPED_LINE = 60
_MOST_LINES = 60
_NOT_THEIR_SUBJECT = re.compile(
    r"\W*(?:\[[^\]]*\]\W*)*(?:mia\b|(?:re|fwd?|aw|wg|sv|vs|vb|vl|tr|rv|res|enc|r|i|rif|antw|doorst|odp|pd|ynt|ilt"
    r"|отв|ответ|回复|回覆|答复|转发|轉寄|返信|転送|회신|전달) ?(?:\[\d+\])?[:：])",
    re.IGNORECASE,
)
_BANNER = re.compile(
    r"\[(?:cid:|image|external).*\]|(?:classification|sensitivity): .{1,40}|caution: .*(?:external|outside).*",
    re.IGNORECASE,
)


def read_text(text: str) -> Reading:
    """The whole of a text must be one command, a phone's signature aside."""
    raw = text[:LONGEST_TEXT]
    whole = tidy(raw)
    if is_reaction(raw, whole):
        return Reading(Ignored())
    if text[LONGEST_TEXT:].strip():
        whole += "…" * LONGEST_PHRASE  # What was cut off may have mattered.
    else:
        whole = " ".join(_unsigned([line for line in _lines(raw) if line]))
    reading = read_line(whole)
    return Reading(Ignored()) if not is_understood(reading) and looks_automatic(whole) else reading


def read_email(fresh: str, subject: str = "") -> Reading:
    """The first line after any greeting decides. The subject counts only where the body holds no command."""
    lines = list(dropwhile(_is_preamble, _lines(fresh[:LONGEST_EMAIL])))[:_MOST_LINES]
    reading = _read_body(lines) if lines else Reading(Unknown())
    if is_understood(reading):
        return reading
    if looks_automatic(" ".join(lines)):
        return Reading(Ignored())
    subject = tidy(subject[:LONGEST_TEXT])
    if _NOT_THEIR_SUBJECT.match(subject):
        return reading
    from_subject = read_line(subject)
    is_move = isinstance(from_subject.command, Play | Resign)
    if is_move and any(line and not is_sign_off(line) for line in lines[:1]):
        return reading  # "Call" over "me when you land" is a title.
    return from_subject if is_understood(from_subject) or not lines else reading


def _lines(text: str) -> list[str]:
    return [without_device(tidy(line)) for line in text.splitlines()]


def _unsigned(lines: list[str]) -> list[str]:
    """Drops a closing "- Bo" or "Thanks, / Bo", unless it says something."""
    if len(lines) < 2:
        return lines
    *body, last = lines
    if body[-1] == "--" or (is_sign_off(body[-1]) and last.istitle() and len(last.split()) <= 2):
        body.pop()
    elif not is_signed_name(last):
        return lines
    says_more = continues(last.lstrip("-–—~* ")) or is_code(last.strip("-–—~* "))
    return lines if not body or says_more or takes_back(last, Reading(Unknown())) else body


def _is_preamble(line: str) -> bool:
    if not line or _BANNER.fullmatch(line):
        return True
    if not is_greeting(line):
        return False
    # "Hi, call" and "Hi, don't" are more than greetings.
    return "mia" in line.lower().split()[-1] or not (is_understood(read_line(line)) or re.search(r"(?i)n.?o?t\b", line))


def _read_body(lines: list[str]) -> Reading:
    first, *later = filter(None, lines)
    if later and is_code(first):
        first = f"{first} {later.pop(0)}"
    reading = read_line(first)
    if isinstance(reading.command, Say):
        return read_line(_unwrapped(lines)) if first == lines[0] else reading
    if not is_understood(reading):
        opening = " ".join([first, *later[:2]])[:LONGEST_PHRASE]
        is_asked = any(holds_opt_out_sentence(text) for text in (opening, *later[:1]) if len(text.split()) > 1)
        return Reading(Word.STOP) if is_asked else reading
    if later and not reading.code and is_code(later[0]):
        reading = replace(reading, code=later[0].upper())
    if isinstance(reading.command, Play | Resign) and _is_withdrawn(reading, [first, *later]):
        return Reading(Unknown())
    return reading


def _is_withdrawn(move: Reading, lines: list[str]) -> bool:
    if len(lines) > 1 and continues(lines[1]):
        return True
    # A player called Mia may sign her mail.
    return any(
        takes_back(line, move) for above, line in pairwise(lines) if not (is_sign_off(above) and line.endswith("Mia"))
    )


def _unwrapped(lines: list[str]) -> str:
    """A remark runs on for as long as the mail program wrapped it."""
    last = next((number for number, line in enumerate(lines) if len(line) < _WRAPPED_LINE), len(lines))
    return " ".join(lines[: last + 1]).strip()
