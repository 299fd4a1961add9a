"""How a whole text or email is read."""

import re
from dataclasses import replace
from itertools import dropwhile, pairwise, takewhile

from games.commands import closings, openings
from games.commands.asides import is_all_asides
from games.commands.codes import is_code
from games.commands.continuations import continues
from games.commands.corrections import meant_instead, takes_back, withdrawing_line
from games.commands.grammar import is_understood, read_line
from games.commands.machines import is_reaction, looks_automatic
from games.commands.opting_out import holds_opt_out_sentence
from games.commands.second_senses import has_second_sense
from games.commands.signatures import is_mias_name, is_signed_by_mia
from games.commands.vocabulary import Ignored, Reading, Say, Unknown, Word
from games.commands.words import LONGEST_PHRASE, tidy, words_of
from games.engine.moves import Call, Claim, Play, Resign
from games.engine.ranks import MIA

LONGEST_TEXT = 1600  # The most that Twilio delivers.
LONGEST_EMAIL = 8000

_MOST_TEXT_LINES = 20
_MOST_EMAIL_LINES = 120
_MOST_LINES_FOR_A_HINT = 4
_WRAPPED_LINE = 60
_NOT_THEIR_SUBJECT = re.compile(
    r"(?:\[[^\]]*\]|[^\w\[])*(?:mia\b|(?:re|fwd?|aw|wg|sv|vs|vb|vl|tr|rv|res|enc|r|i|rif|antw|doorst|odp|pd|ynt|ilt"
    r"|отв|ответ|回复|回覆|答复|转发|轉寄|返信|転送|회신|전달) ?(?:\[\d+\])?[:：])",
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
    elif len(lines := raw.splitlines()) <= _MOST_TEXT_LINES:
        whole = " ".join(_unsigned([line for line in map(_cleaned, lines) if line]))
    reading = _read_signed(whole)
    return Reading(Ignored()) if not is_understood(reading) and looks_automatic(whole) else reading


def read_email(fresh: str, subject: str = "") -> Reading:
    """The first line after any greeting decides. The subject counts only where the body holds no command."""
    written = [_cleaned(line) for line in fresh[:LONGEST_EMAIL].splitlines()[:_MOST_EMAIL_LINES]]
    lines = list(dropwhile(_is_skipped, written))
    reading = _read_body(lines) if lines else Reading(Unknown())
    if reading.command == Claim(MIA) and is_signed_by_mia(lines, is_greeted=any(written[: -len(lines)])):
        reading = Reading(Unknown(Claim(MIA)))
    if is_understood(reading):
        return reading
    if looks_automatic(" ".join(lines)):
        return Reading(Ignored())
    subject = tidy(subject[:LONGEST_TEXT])
    if _NOT_THEIR_SUBJECT.match(subject):
        return reading
    from_subject = read_line(subject)
    if _is_move(from_subject) and lines and not closings.is_sign_off(lines[0]):
        return reading  # "Call", above a message about something else, is a title.
    return from_subject if is_understood(from_subject) or not lines else reading


def _cleaned(line: str) -> str:
    return closings.without_device(tidy(line))


def _is_move(reading: Reading) -> bool:
    return isinstance(reading.command, Play | Resign)


def _is_skipped(line: str) -> bool:
    # "Hi, status" is more than a greeting, and "Mia," is no more than one.
    return openings.is_preamble(line) and (line.lower().startswith("mia") or not is_understood(read_line(line)))


def _says_more(name: str) -> bool:
    """Whether what stands in the place of a name is part of the message."""
    return continues(name.lower()) or is_code(name) or (name != "Mia" and takes_back(name, Reading(Unknown())))


def _unsigned(lines: list[str]) -> list[str]:
    """Drops a closing "- Bo", or "Thanks, / Bo"."""
    if len(lines) < 2:
        return lines
    *body, last = lines
    if body[-1] == "--" or (closings.is_sign_off(body[-1]) and last.istitle() and len(last.split()) <= 2):
        body.pop()
    elif not closings.is_signed_name(last):
        return lines
    return body if body and not _says_more(last.strip("-–—~* ")) else lines


def _read_signed(line: str) -> Reading:
    reading = read_line(line)
    if is_understood(reading):
        return reading
    said, name = closings.split_sign_off(line)
    if name and not is_mias_name(said) and is_understood(unsigned := read_line(said)) and not _says_more(name):
        return unsigned
    return reading


def _read_body(lines: list[str]) -> Reading:
    first, *later = _with_asides_joined([line for line in lines if line])
    if later and is_code(first):
        first = f"{first} {later.pop(0)}"
    reading = _read_signed(first)
    if not is_understood(reading) and (ungreeted := openings.without_greeting(first)) != first:
        reading = _read_after_greeting(ungreeted, first)
    if isinstance(reading.command, Say):
        return replace(reading, command=Say(" ".join([reading.command.text, *_run_on(lines)])))
    if not is_understood(reading):
        return Reading(Word.STOP) if _opts_out(first, later) else _with_near_miss(reading, later)
    if later and not reading.code and is_code(later[0]):
        reading = replace(reading, code=later[0].upper())
    if _is_move(reading) and (withdrawal := withdrawing_line(first, reading, later)):
        return Reading(Unknown(meant_instead(withdrawal, reading)))
    return reading


def _read_after_greeting(ungreeted: str, line: str) -> Reading:
    reading = _read_signed(ungreeted)
    is_misread = reading.command == Call() and has_second_sense(Call(), line, words_of(line[:LONGEST_PHRASE]))
    return Reading(Unknown()) if is_misread else reading  # "Hi Mum, please call"


def _with_asides_joined(lines: list[str]) -> list[str]:
    """Reads "No way. / Call" as one line. Below a "Thanks" there is only a signature."""
    count = len(list(takewhile(lambda line: is_all_asides(line) and not closings.is_sign_off(line), lines[:2])))
    joined = ". ".join(lines[: count + 1])
    return [joined, *lines[count + 1 :]] if count and _is_move(_read_signed(joined)) else lines


def _with_near_miss(reading: Reading, later: list[str]) -> Reading:
    """A lone move further down plays nothing, but the hint can name it."""
    below = {read_line(line).command for line in later[:_MOST_LINES_FOR_A_HINT] if not is_mias_name(line)}
    moves = [move for move in below if isinstance(move, Play)]
    return replace(reading, command=Unknown(moves[0])) if reading.command == Unknown() and len(moves) == 1 else reading


def _opts_out(first: str, later: list[str]) -> bool:
    """A lone "Unsubscribe" further down is a footer's link."""
    sentences = [line for line in later[:3] if " " in line]
    return any(map(holds_opt_out_sentence, [" ".join([first, *sentences]), *sentences]))


def _run_on(lines: list[str]) -> list[str]:
    """The rest of the first line, where a mail program wrapped it."""
    wrapped = takewhile(lambda pair: len(pair[0]) >= _WRAPPED_LINE and pair[1], pairwise(lines))
    return [line for _, line in wrapped]
