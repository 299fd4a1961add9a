"""Reads a line as a command, with the table's code if it names one. What the language does not list is Unknown."""

import re

from games.commands import arguments, leagues
from games.commands.framing import Line
from games.commands.language import Language, codes, load
from games.commands.ranks import rank_of
from games.commands.templates import Slots, Token
from games.commands.vocabulary import Command, Malformed, Reading, SetLanguage, Unknown, Word
from games.engine.moves import Call, Claim, Play, Resign, Roll

LONGEST_PHRASE = 160
_LONGEST_LANGUAGE_REQUEST = 40
_LONGEST_CODE_PHRASE = 8  # Tokens.
_AFTER_KEYWORD = re.compile(r"[.!?]*$|[:,=]|\s[-–—]\s|\s")
_WITHOUT_RANK: dict[str, Command] = {
    "CALL": Call(),
    "ROLL": Roll(),
    "RESIGN": Resign(),
    "TRUTH": Word.TRUTH,
    "LOWEST": Word.LOWEST,
}
_QUOTES = "\"“”'‘’*"


def read_line(line: str, language: Language) -> Reading:
    """A line break in it counts as punctuation."""
    reading = _read_in_either(language, line)
    could_be_a_doubt = isinstance(reading.command, Roll | Claim) or reading.command in (Word.TRUTH, Word.LOWEST)
    return Reading(Unknown(), reading.code) if could_be_a_doubt and Line.of(line, language).holds("irony") else reading


def _read_in_either(language: Language, line: str) -> Reading:
    reading = _read_in(language, line)
    if is_understood(reading):
        return reading
    if language.fallback:
        in_english = _read_in(language.fallback, line)
        is_nearer = isinstance(reading.command, Unknown) and isinstance(in_english.command, Malformed)
        is_misheard = is_move(in_english) and _holds_false_friend(line, language)
        if (is_understood(in_english) or is_nearer) and not is_misheard:
            return in_english
    return _read_as_a_language(line) or reading


def _holds_false_friend(line: str, language: Language) -> bool:
    """German "um 21" is a time of day, and no hesitant claim."""
    false_friends = language.data["overlap"]["false_friends"].split()
    return any(token.word in false_friends for token in language.tokens(line[:LONGEST_PHRASE]))


def _read_as_a_language(line: str) -> Reading | None:
    """Someone who is stuck in the wrong language can ask for their own, in their own words."""
    for language in map(load, codes() if len(line) <= _LONGEST_LANGUAGE_REQUEST else ()):
        if language.rules["this_language"].covers(language.tokens(line)):
            return Reading(SetLanguage(language.code))
    return None


def _read_in(language: Language, line: str) -> Reading:
    rules, tokens = language.rules, language.tokens(line[:LONGEST_PHRASE])
    code = None
    if ends := rules["code_first"].ends(tokens, 0):
        code, tokens = _code_in(ends[max(ends)]), tokens[max(ends) :]
    if about_a_league := leagues.read(line, tokens, code, language):
        return about_a_league
    openings = rules["opening"].ends(tokens, 0)
    after = max(openings, default=0)
    keyword = dict(openings[after])["keyword"] if openings else ""
    if keyword in arguments.WITH_FREE_TEXT and (gap := _AFTER_KEYWORD.match(line, tokens[after - 1].end)):
        is_plain = line[tokens[after - 1].start : tokens[after - 1].end].isupper()
        if not is_plain and rules["idiom"].covers(tokens):
            return Reading(Unknown(), code)
        text = line[gap.end() :].rstrip(_QUOTES if line[0] in _QUOTES else "").strip()
        reading = arguments.read_free_text(keyword, text, code, language, is_plain=is_plain)
        return reading if code in (None, reading.code) else Reading(Unknown())
    if len(line) > LONGEST_PHRASE:
        return Reading(Word.STOP if rules["opting_out"].covers(tokens) else Unknown(), code)
    if not code:
        tokens, code = _without_last_code(tokens, language)
    command = _read_sentence(tokens, language)
    if not command and keyword in arguments.WITH_OPTIONS:
        command = arguments.read_options(keyword, tokens[after:], line, language)
    if not command and rules["opting_out"].covers(tokens):
        command = Word.STOP
    if not command and keyword in arguments.WITH_OPTIONS:
        last = tokens[after - 1 : after]
        is_everyday = rules["everyday_keyword"].covers(last) and not line[last[0].start : last[0].end].isupper()
        command = None if is_everyday else Malformed(keyword)
    return Reading(command or Unknown(), code)


def is_understood(reading: Reading) -> bool:
    return not isinstance(reading.command, Unknown | Malformed)


def is_move(reading: Reading) -> bool:
    return isinstance(reading.command, Play | Resign) or reading.command in (Word.TRUTH, Word.LOWEST)


def _read_sentence(tokens: list[Token], language: Language) -> Command | None:
    if slots := language.rules["word"].whole(tokens):
        return Word[slots[0][1]]
    if not (slots := language.rules["move"].whole(tokens)):
        return None
    ranks = {rank_of(value) for name, value in slots if name.startswith("claimed")}
    kind = slots[0][1]
    if not ranks:
        return _WITHOUT_RANK[kind]
    return (Claim if kind == "CLAIM" else Roll)(ranks.pop()) if len(ranks) == 1 else None


def _without_last_code(tokens: list[Token], language: Language) -> tuple[list[Token], str | None]:
    for start in range(max(0, len(tokens) - _LONGEST_CODE_PHRASE), len(tokens)):
        if slots := language.rules["code_last"].whole(tokens[start:]):
            return tokens[:start], _code_in(slots)
    return tokens, None


def _code_in(slots: Slots) -> str:
    return dict(slots)["CODE"].upper()
