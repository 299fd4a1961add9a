"""Splits a message into a move for each of several tables. Every word of it must belong to one of them."""

from functools import cache

from games.commands import framing
from games.commands.framing import Line
from games.commands.grammar import LONGEST_PHRASE, is_move, read_line
from games.commands.language import Language
from games.commands.vocabulary import Moves, Reading
from games.engine.moves import Resign

MOST_MOVES = 10
_MOST_BREAKS = 3 * MOST_MOVES


def read_moves(text: str, language: Language) -> Reading | None:
    """None unless it is two or more moves, each with its code, and can be divided in only one way."""
    if len(text) > MOST_MOVES * LONGEST_PHRASE:
        return None
    whole = Line.of(text, language)
    codes = _codes_in(whole)
    if not 2 <= len(codes) <= MOST_MOVES or whole.holds("correction"):
        return None
    between = language.rules["between_moves"].search(whole.tokens)
    breaks = [(whole.tokens[first].start, whole.tokens[end - 1].end) for first, end, _ in between]
    if len(breaks) > _MOST_BREAKS:
        return None

    @cache
    def ways_from(start: int) -> set[tuple[Reading, ...]]:
        ways: set[tuple[Reading, ...]] = set()
        for end, resume in (*breaks, (len(text), None)):
            holds_one_code = sum(start <= code < end for code in codes) == 1
            if holds_one_code and _plays(move := read_line(text[start:end].strip(), language)):
                ways |= {(move, *rest) for rest in (ways_from(resume) if resume else [()])}
        return ways

    return Reading(Moves(*ways_from(0))) if len(ways_from(0)) == 1 else None


def read_mailed_moves(lines: list[Line]) -> Reading | None:
    """The moves come first. Whatever stands below them must cast no doubt on any."""
    last = max((at for at, line in enumerate(lines) if _codes_in(line)), default=None)
    if last is None:
        return None
    last += lines[0].is_a("CODE") and lines[last].is_a("CODE")  # Each code has a line of its own, above its move.
    reading = read_moves("\n".join(line.text for line in lines[: last + 1]), lines[0].language)
    if reading is None:
        return None
    message, signature = framing.split_signature(lines[last:])
    is_doubted = any(line.holds("doubt") and not line.is_a("sign_off") for line in message[1:])
    is_taken_back = any(
        not line.is_name and (line.holds("retraction") or is_move(read_line(line.text, line.language)))
        for line in signature
    )
    return None if is_doubted or is_taken_back else reading


def _plays(reading: Reading) -> bool:
    """RESIGN cannot be undone, so it takes a message of its own."""
    return reading.code is not None and is_move(reading) and not isinstance(reading.command, Resign)


def _codes_in(line: Line) -> list[int]:
    """Where each one starts."""
    return [token.start for token in line.tokens if "CODE" in token.tags]
