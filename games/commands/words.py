"""Reduces what was typed to plain lower-case words, keeping every sign that could change its meaning."""

import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache

from games.commands.spelling import respell

LONGEST_PHRASE = 160
LONGEST_COMMAND = 90  # A move or a keyword with its courtesies, but without asides.

_CONTROLS = re.compile(
    "[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\xad\u061c\u180e\u200b\u200e\u200f\u202a-\u202e\u2060-\u206f"
    "\ud800-\udfff\ufeff\ufff9-\ufffc]"
)
_DOUBTING = dict.fromkeys("¿؟‽❓❔🤔🤷", " ? ")
_REFUSING = dict.fromkeys("❌❎✖✗✘🚫⛔🛑🙅👎📵\u0336\u20e0", " ¬ ")
_MEASURING = dict.fromkeys("°℃℉💲💵💰⏰\ufffd", " % ")
_DICE = {glyph: f" {face} " for face, glyph in enumerate("⚀⚁⚂⚃⚄⚅", 1)}
_SIGNS = str.maketrans(
    _DOUBTING
    | _REFUSING
    | _MEASURING
    | _DICE
    | dict.fromkeys("’‘ʼ`´′", "'")
    | dict.fromkeys("‐‑‒–—―−", "-")
    | {"×": "x"}
)
_EMOTICON = re.compile(r"[:;=]['-]?(?:[()\]|/*]+|[dpo]+\b)|</?3+\b|:(?<!\S:)3\b|\^[_.-]?\^|>(?=:)|\\o/")
_DIGIT = re.compile(r"\d")
_SEPARATOR = re.compile(r"(?<=\d) ?[+&] ?(?=\d)|(?<=[13-6]) ?[x*] ?(?=[13-6])")
_MEASURE = re.compile(r"(?<=\d)(?:'(?=\d)|k\b| ?\* ?(?=\d))")
_TOKEN = re.compile(r"[^\W\d_]+|\d+|[?$£€¥₹¢%@#+=<>&¬]")
_CLAUSE_END = re.compile(
    r"(?<=[,.!?;:…–—\u2600-\u267f\u2686-\u27bf\U0001f300-\U0001faff])(?=\s|[^\W\d])"
    r"|(?<= -) | (?=\()| (?=(?:so|but|and) (?:[iI]\b|(?i:call|roll)))"
)
_WORD = re.compile(r"(?<![\\\w])([a-z]+)([?*+{]?)")  # In a pattern, with the start of its quantifier.
_SPELLED_OUT = re.compile(r"(?<![\w'])(?:m[ .-]i[ .-]a|c[ .-]a[ .-]l[ .-]l|r[ .-]o[ .-]l[ .-]l)\b")


def tidy(text: str) -> str:
    """One line of the player's own characters, without those that control or reorder a display."""
    return " ".join(unicodedata.normalize("NFC", _CONTROLS.sub("", text)).split())


def fold(text: str) -> str:
    """Lower case, with plain digits, dashes and apostrophes, and no accents or invisible marks."""
    if not text.isascii():
        text = "".join(map(_plain, text.translate(_SIGNS)))
    return text.lower()


def words_of(text: str) -> str:
    """Each word, number and meaningful sign, with a space after it. Decoration is gone."""
    text = _EMOTICON.sub(" ", fold(text))
    text = _SPELLED_OUT.sub(lambda letters: re.sub(r"\W", "", letters[0]), text)
    if _DIGIT.search(text):
        text = _MEASURE.sub(" % ", _SEPARATOR.sub(" ", text))
    return " ".join([*map(respell, _TOKEN.findall(text.replace("'", ""))), ""])


def clauses_of(text: str) -> Iterator[str]:
    """The words of each stretch that punctuation, an emoji or a "so", "but" or "and" ends."""
    return filter(None, map(words_of, _CLAUSE_END.split(_EMOTICON.sub(". ", text))))


def phrases(pattern: str) -> re.Pattern[str]:
    """Compiles a verbose pattern over `words_of`, in which a word is one unit: `the? dice` makes "the" optional.

    Escape a literal bracket, in a character class too.
    """
    spaced = _WORD.sub(lambda word: rf"(?:{word[1]}\ ){word[2]}" if word[2] else rf"{word[1]}\ ", pattern)
    # Only named groups capture: saving the others at every branch would be most of the time of a match.
    return re.compile(re.sub(r"(?<!\\)\((?!\?)", "(?:", spaced), re.VERBOSE)


@lru_cache(maxsize=4096)
def _plain(character: str) -> str:
    category = unicodedata.category(character)
    if category == "Nd":
        return str(unicodedata.decimal(character))
    if category == "No":  # ½ is not 1-2, and 6² is not 6-2.
        return " % "
    if category in ("Mn", "Me", "Cf"):
        return ""
    return "".join(part for part in unicodedata.normalize("NFKD", character) if not unicodedata.combining(part))
