"""Tells which of our languages a message is written in, from the words of each one's grammar and examples."""

import re
from collections import Counter
from functools import cache

from games.commands.grammar import LONGEST_PHRASE, read_line
from games.commands.language import ENGLISH, codes, load
from games.commands.reader.model import LANGUAGES
from games.commands.vocabulary import Join, SetLanguage
from games.commands.words import fold

_WORD = re.compile(r"[a-z]{2,}")
_SENTENCE = re.compile(r'"""[^"]*"""|"[^"]*"(?! *=)')  # In a grammar's file, where keys and comments are English.
_NOT_WORDS = re.compile(r"<\w+>|\{\w+\}|\b[A-Z]{2,}\b")  # Rules, classes, labels and masks.
_TELLING_ODDS = 6  # How many times as often a word must occur in one language as in the others together.


def language_of(text: str) -> str | None:
    """None unless one language has more than twice as many telling words as the rest."""
    text, english = text[:LONGEST_PHRASE], load(ENGLISH)
    match read_line(text, english).command:
        case SetLanguage(code):
            return code
        case Join():  # The invitation's word in every language, and the rest is a name.
            return None
    telling = _telling_words()
    words = [word for word in _WORD.findall(fold(text)) if not english.rules["borrowed"].covers(english.tokens(word))]
    votes = Counter(telling[word] for word in words if word in telling)
    return next((code for code, count in votes.items() if count > 2 * (votes.total() - count)), None)


@cache
def _telling_words() -> dict[str, str]:
    counts = {code: _words_of(code) for code in codes()}
    everywhere = sum(counts.values(), Counter[str]())
    return {
        word: code
        for code, own in counts.items()
        for word, count in own.items()
        if count >= _TELLING_ODDS * (everywhere[word] - count)
    }


def _words_of(code: str) -> Counter[str]:
    folder = LANGUAGES / code
    sentences = [found for path in folder.glob("*.toml") for found in _SENTENCE.findall(path.read_text("utf-8"))]
    examples = [path.read_text("utf-8-sig") for path in folder.glob("examples/*.tsv")]
    return Counter(_WORD.findall(fold(_NOT_WORDS.sub(" ", " ".join(sentences + examples)))))
