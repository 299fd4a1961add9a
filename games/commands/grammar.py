"""Reads one tidy line as a command, with the table's code if it names one."""

import re
from collections.abc import Callable

from games.commands import free_text, options
from games.commands.asides import find_move_among_asides
from games.commands.codes import is_code
from games.commands.keywords import find_word
from games.commands.near_misses import find_near_miss, find_only_mention
from games.commands.opting_out import holds_opt_out_sentence, is_opt_out_keyword
from games.commands.plays import find_move
from games.commands.second_senses import has_second_sense
from games.commands.spelling import respell
from games.commands.vocabulary import Command, Malformed, Reading, Unknown, Word
from games.commands.words import LONGEST_COMMAND, LONGEST_PHRASE, fold, words_of
from games.engine.moves import Play, Resign

WITH_OPTIONS: dict[str, Callable[[str], Command | None]] = {
    "NEW": options.read_new,
    "BOT": options.read_bot,
    "PRACTICE": options.read_practice,
    "CONNECT": options.read_connect,
    "ZONE": options.read_zone,
    "QUIET": options.read_quiet,
    "AWAY": options.read_away,
    "FOLLOW": options.read_follow,
    "AUTO": options.read_auto,
}
WITH_FREE_TEXT: dict[str, Callable[[str, str], Reading]] = {
    "JOIN": free_text.read_join,
    "NAME": free_text.read_name,
    "SAY": free_text.read_say,
    "KICK": free_text.read_kick,
    "MUTE": free_text.read_mute,
    "UNMUTE": free_text.read_mute,
    "INVITE": free_text.read_invite,
}

_OPENING = re.compile(
    r"(?P<quote>[\"“'‘*])?(?:(?:please|pls|ok(?:ay)?|hi|hey|hello|yes)[,.! ]+){0,3}"
    r"(?:(?:i(?:['’]d| would) like to|i want to|let['’]?s) (?!say))?"
    r"(?:(?:set |change )?(?:my )?(?:time ?(?=zone)|(?=name|zone|quiet))|(?:add|start) (?:an? |another )?(?=bot|new)"
    r"|i(?:['’]?m| am) (?=away))?"
    r"(?P<keyword>auto(?=call|roll)|join(?=[^\Waeiouy]{5}\b)|[^\W\d_]+)"
    r"(?:[:,=] ?| [-–—] |-(?=call|roll)| |(?<=join)|(?=call|roll|\d|\W*$))(?P<rest>.*)",
    re.IGNORECASE,
)
_TRAILING_COURTESY = re.compile(r"(?:\b(?:please|pls|plz|thanks|thank you|thx)\b|[^\w+?]){1,20}$")
_CODE_FIRST = re.compile(r"(?:(?:on|at|for) )?(?:(?:table|game) )?[#(\[]?([a-z]{5})\b[-–—:,.)\] ]*(.*)", re.IGNORECASE)
_LONGEST_CODE_PHRASE = 36
_CODE_LAST = re.compile(
    r"(?:\b(?:on|at|for|in) )?(?:\b(?:table|game) )?[#@(\[]?\b([a-z]{5})[)\].!]*(?:,? (?:please|thanks)\W*)?$",
    re.IGNORECASE,
)


def read_line(line: str) -> Reading:
    rest, code = line, None
    if (first := _CODE_FIRST.fullmatch(line)) and is_code(first[1]):
        rest, code = first[2], first[1].upper()
        if rest[:4].upper() == "JOIN" and code not in rest.upper():
            rest = f"JOIN {code}{rest[4:]}"
    keyword, argument = _split_keyword(rest)
    if read := WITH_FREE_TEXT.get(keyword.upper()):
        reading = read(keyword, argument)
        if not (code and reading.code):
            return Reading(reading.command, code or reading.code)
        return reading if code == reading.code else Reading(Unknown())
    if len(rest) > LONGEST_PHRASE:
        return Reading(Word.STOP if holds_opt_out_sentence(rest) else Unknown())
    if not code and (last := _CODE_LAST.search(rest, len(rest) - _LONGEST_CODE_PHRASE)) and is_code(last[1]):
        rest, code = rest[: last.start()].rstrip(), last[1].upper()
    return Reading(_read_command(rest), code)


def is_understood(reading: Reading) -> bool:
    return not isinstance(reading.command, Unknown | Malformed)


def find_literal_move(line: str, words: str) -> Play | Resign | None:
    """The move that the line spells, even if it more often means something else."""
    return find_move(words) or find_move_among_asides(line)


def _read_command(line: str) -> Command:
    words = words_of(line)
    move = find_literal_move(line, words)
    if move and not has_second_sense(move, line, words):
        return move
    if is_opt_out_keyword(words):
        return Word.STOP
    if len(words) <= LONGEST_COMMAND and (word := find_word(words)):
        return word
    keyword, argument = _split_keyword(line)
    read = WITH_OPTIONS.get(keyword.upper())
    if read and (command := read(_TRAILING_COURTESY.sub("", fold(argument)))):
        return command
    if holds_opt_out_sentence(line):
        return Word.STOP
    return Malformed(keyword.upper()) if read else Unknown(find_near_miss(line, words) or find_only_mention(words))


def _split_keyword(line: str) -> tuple[str, str]:
    """The word that opens the line, in the case it was typed in, and what follows it."""
    if not (opening := _OPENING.fullmatch(line)):
        return "", line
    keyword = respell(fold(opening["keyword"][:20]))
    rest = opening["rest"].rstrip("\"”'’*") if opening["quote"] else opening["rest"]
    if not opening["rest"].strip(".!?") and line[opening.end("keyword") :][:1] != " ":
        rest = ""
    return keyword.upper() if opening["keyword"].isupper() else keyword, rest.strip()
