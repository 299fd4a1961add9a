"""How a whole text or email is read."""

import re
from dataclasses import replace
from itertools import pairwise, takewhile

from games.commands import framing, several
from games.commands.arguments import ADDRESS
from games.commands.framing import Line
from games.commands.grammar import LONGEST_PHRASE, is_move, is_understood, read_line
from games.commands.language import Language, load
from games.commands.vocabulary import Ignored, Invite, Malformed, Reading, Say, Unknown, Word
from games.commands.words import tidy
from games.engine.moves import Claim

LONGEST_TEXT = 1600  # The most that Twilio delivers.
LONGEST_EMAIL = 8000
LONGEST_WORDS = 400

_MOST_TEXT_LINES = 20
_MOST_EMAIL_LINES = 60
_MOST_OPENING_LINES = 3
_WRAPPED_LINE = 60
_SUBJECT_TAGS = re.compile(r"\[[^\[\]]*\]")


def read_text(text: str, language: str = "en") -> Reading:
    """The whole of a text must be one command, a signature aside."""
    loaded, raw = load(language), text[:LONGEST_TEXT]
    if framing.is_reaction(raw, loaded):
        return Reading(Ignored())
    lines = framing.lines_of(raw, loaded, _MOST_TEXT_LINES)
    message, signature = framing.split_signature(lines)
    # A name that nothing marks as a signature is part of the text: "Call / Bea".
    is_marked = len(lines) == len(message) + 2 or (signature and not signature[0].text[0].isalpha())
    if len(signature) == 1 and lines[-1] is signature[0] and is_marked:
        lines = message
    whole = _joined(lines)
    if text[LONGEST_TEXT:].strip():
        whole += "…" * LONGEST_PHRASE  # What was cut off may have mattered.
    reading = several.read_moves(whole, loaded) or read_line(whole, loaded)
    if not is_understood(reading) and framing.looks_automatic(tidy(whole), loaded):
        return Reading(Ignored())
    return _with_words(reading, lines)


def read_email(fresh: str, subject: str = "", language: str = "en") -> Reading:
    """The first line after any greeting decides. The subject counts only where the body holds no command."""
    loaded = load(language)
    written = framing.lines_of(fresh[:LONGEST_EMAIL], loaded, _MOST_EMAIL_LINES)
    skipped = len(list(takewhile(lambda pair: _is_skipped(*pair), zip(written, [*written[1:], None], strict=False))))
    lines = written[skipped:]
    if moves := several.read_mailed_moves(lines):
        return _with_words(moves, lines)
    reading = _read_body(lines, loaded, is_greeted=bool(skipped)) if lines else _with_words(Reading(Unknown()), written)
    if is_understood(reading):
        return reading
    if framing.looks_automatic(tidy(_joined(lines)), loaded):
        return Reading(Ignored())
    title = Line.of(tidy(_SUBJECT_TAGS.sub("", subject[:LONGEST_TEXT])), loaded)
    if not title.text or title.is_a("not_their_subject"):
        return reading
    from_subject = _with_words(read_line(title.text, loaded), [title])
    if _may_play(from_subject) and lines and not lines[0].is_a("sign_off"):
        return reading  # "Call", above a message about something else, is a title.
    return from_subject if is_understood(from_subject) or not lines else reading


def _is_skipped(line: Line, below: Line | None) -> bool:
    # "Hi, status" is more than a greeting, and "Mia," is no more than one.
    return framing.is_preamble(line, below) and (line.is_a("namesake") or not is_understood(_read([line])))


def _read_body(lines: list[Line], language: Language, *, is_greeted: bool) -> Reading:
    message, signature = framing.split_signature(lines)
    count = _opening_length(message)
    opening, later = message[:count], message[count:]
    reading = _read(opening)
    if isinstance(reading.command, Say):
        wrapped = takewhile(lambda pair: _runs_on(*pair), pairwise(lines))
        reading = replace(reading, command=Say(" ".join([reading.command.text, *(line.text for _, line in wrapped)])))
    elif isinstance(reading.command, Invite) or reading.command == Malformed("INVITE"):
        reading = _read([*opening, *filter(_holds_address, later + _named_guests(message, lines))])
    elif not is_understood(reading):
        # A lone "Unsubscribe" further down is a footer's link.
        sentences = [line for line in later[:3] if " " in line.text]
        if any(Line.of(each[:LONGEST_PHRASE], language).is_a("opting_out") for each in _rewrapped(opening + sentences)):
            reading = Reading(Word.STOP)
    elif later and not reading.code and later[0].is_a("CODE"):
        reading, later = replace(reading, code=later[0].tokens[0].word.upper()), later[1:]
    if _may_play(reading):
        afterthoughts = [line for line in signature if _is_afterthought(line, reading)]
        if afterthoughts or _is_only_a_name(lines, reading, is_greeted) or not _stands(opening, later, reading):
            return _with_words(Reading(Unknown(), reading.code), message + afterthoughts)
    return _with_words(reading, message)


def _holds_address(line: Line) -> bool:
    return "@" in line.text or bool(ADDRESS.search(line.text))


def _named_guests(message: list[Line], lines: list[Line]) -> list[Line]:
    """A guest's name above an address looks like a signature.

    It is the sender's if it follows a sign-off, has a dash, or stands apart from the addresses given so far.
    """
    guests: list[Line] = []
    rest = lines[len(message) :]
    for name, address in zip(rest[::2], rest[1::2], strict=False):
        is_apart = name.is_below_gap and any(map(_holds_address, message + guests))
        if is_apart or not (name.is_name and name.text[0].isalpha() and ADDRESS.fullmatch(address.text)):
            break
        guests.append(address)
    return guests


def _opening_length(message: list[Line]) -> int:
    """A code, a taunt or an apology may have a line of its own above the command: "No way. / Call"."""
    if message[0].is_a("CODE"):
        return 2
    for count in range(2, min(len(message), _MOST_OPENING_LINES) + 1):
        if message[count - 2].is_a("sign_off") or is_move(_read(message[: count - 1])):
            break
        if is_move(joined := _read(message[:count])) and joined.command == _read([message[count - 1]]).command:
            return count
    return 1


def _stands(opening: list[Line], later: list[Line], move: Reading) -> bool:
    """Each later line must be one that the grammar lists beside the move, or else harmless prose.

    Prose is harmless if it holds no word of doubt or of the game, the move was firmly put, and its sentence has ended.
    """
    last = opening[-1]
    is_firm = last.is_a("firm_move")
    has_ended = isinstance(move.command, Claim) or not last.text[-1].isalpha()
    for above, line in pairwise([last, *later]):
        if above is last:  # A verb is more easily qualified than a number.
            is_note = len(line.text) < _WRAPPED_LINE or not isinstance(move.command, Claim)
        else:
            is_note = len(line.text) < _WRAPPED_LINE and not _runs_on(above, line)
        is_prose = is_firm and (has_ended or later[0].is_below_gap) and not _raises_doubt(line, is_note=is_note)
        if line.tokens and not (is_prose or line.is_a("sign_off") or _read([last, line]) == _read([last])):
            return False
    return True


def _runs_on(above: Line, line: Line) -> bool:
    """Whether a mail program may have wrapped one line into these two."""
    return len(above.text) >= _WRAPPED_LINE and not line.is_below_gap


def _raises_doubt(line: Line, *, is_note: bool) -> bool:
    """A rank or a word of the game always does. A hedge does in a note, and at the start of longer prose."""
    is_hedged = line.holds("hedge") if is_note else line.opens_with("hedge")
    return line.holds_rank or is_hedged or line.holds("second_move")


def _is_afterthought(line: Line, move: Reading) -> bool:
    """A signature may hold numbers and "call us", so only a retraction or a whole move counts there."""
    if line.is_name:
        return False
    return line.holds("retraction") or (is_move(other := _read([line])) and other.command != move.command)


def _is_only_a_name(lines: list[Line], move: Reading, is_greeted: bool) -> bool:
    """Mia is a claim and a name, and a reply may hold nothing but her signature."""
    first, *later = lines
    if not (first.is_name and first.holds("namesake") and isinstance(move.command, Claim)):
        return False
    return not first.text[0].isalpha() or (later[0].is_name if later else is_greeted)


def _may_play(reading: Reading) -> bool:
    return is_move(reading) or reading.command in (Word.OK, Word.YES)


def _read(lines: list[Line]) -> Reading:
    return read_line(_joined(lines), lines[0].language)


def _joined(lines: list[Line]) -> str:
    return "\n".join(line.text for line in lines)


def _rewrapped(lines: list[Line]) -> list[str]:
    """A line break may end a sentence, or fall inside one."""
    return [tidy(_joined(lines)), *(line.text for line in lines)]


def _with_words(reading: Reading, lines: list[Line]) -> Reading:
    words = _joined(lines)
    if reading.code:
        words = re.sub(rf"(?i)[#(]?\b{reading.code}\b[):,]? ?", "", words, count=1)
    return replace(reading, words=words.strip()[:LONGEST_WORDS])
