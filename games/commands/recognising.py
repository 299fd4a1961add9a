"""Tells which of our languages a message is written in: by its keyword, or else by the reader's examples."""

import re
from collections import Counter
from functools import cache

from games.commands.grammar import LONGEST_PHRASE, is_understood, read_line
from games.commands.language import ENGLISH, codes, load
from games.commands.reader.model import LANGUAGES
from games.commands.vocabulary import SetLanguage
from games.commands.words import fold

_WORD = re.compile(r"[a-z]{2,}")
_TELLING_ODDS = 6  # How many times as often a word must occur in one language as in the others together.
_TELLING_USES = 2


def language_of(text: str) -> str | None:
    """None unless it is clear. A command's keyword decides alone, since a name or a remark may follow in another."""
    text, english = text[:LONGEST_PHRASE], load(ENGLISH)
    reading = read_line(text, english)
    if isinstance(reading.command, SetLanguage):
        return reading.command.code
    if is_understood(reading):
        words = (token for token in english.tokens(text) if "WORD" in token.tags and "CODE" not in token.tags)
        first = next(words, None)
        return ENGLISH if first and first.word not in english.data["overlap"]["borrowed"].split() else None
    readers = [code for code in codes() if code != ENGLISH and is_understood(read_line(text, load(code)))]
    return readers[0] if len(readers) == 1 else _by_its_words(text)


def _by_its_words(text: str) -> str | None:
    """The language that has more than twice as many telling words in it as the rest."""
    telling = _telling_words()
    votes = Counter(telling[word] for word in _WORD.findall(fold(text)) if word in telling)
    return next((code for code, count in votes.items() if count > 2 * (votes.total() - count)), None)


@cache
def _telling_words() -> dict[str, str]:
    counts = {code: _words_in(f"{code}/examples/*.tsv") for code in codes()}
    everywhere, names = sum(counts.values(), Counter[str]()), _words_in("*/examples/names.txt")
    return {
        word: code
        for code, own in counts.items()
        for word, count in own.items()
        if count >= max(_TELLING_USES, _TELLING_ODDS * (everywhere[word] - count)) and word not in names
    }


def _words_in(pattern: str) -> Counter[str]:
    """An example's label, before the tab, is none of its words."""
    lines = (line for path in LANGUAGES.glob(pattern) for line in path.read_text("utf-8-sig").splitlines())
    text = " ".join(line.rpartition("\t")[2] for line in lines if not line.startswith("#"))
    return Counter(_WORD.findall(fold(text.replace(r"\n", " "))))
