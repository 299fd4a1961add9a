"""Loads a language from its folder, and cuts what was typed into the tokens that its templates match."""

import re
import tomllib
from functools import cache, lru_cache
from importlib.resources import files
from typing import Any

from games.commands.codes import is_code
from games.commands.templates import Rules, Token
from games.commands.words import fold
from games.engine.rules import SWITCHES

ENGLISH = "en"

_FOLDERS = files(__package__).joinpath("languages")
_LONGEST_WORD = 40
_TOKEN = re.compile(
    r"(?P<SMILEY>[:;=]['-]?(?:[()]+|[dp]\b)|<3+\b|\^[_.-]?\^)"
    r"|(?P<WORD>[^\W\d_](?:['\0]*[^\W\d_])*)|(?P<NUMBER>\d(?:\0*[.:']?\d)*)"
    r"|(?P<PAUSE>[.,!¡;:()。、\n]|(?<=\s)-+|-+(?=\s)|--+)|(?P<SIGN>[^\s\0\"“”„«»'*_\[\]/~-])"
)
_NUMBER_CLASSES = {
    "TIME": r"\d\d?:\d\d",
    "DICE": r"[1-6][.:]?[1-6]",
    "DIGITS": r"\d+",
    "COUNT": r"\d{1,4}",
    "AMOUNT": r"\d{1,4}(\.\d\d?)?",
}
_RUN = re.compile(r"(.)\1+")
_STRETCH = re.compile(r"(.)\1\1|(.)\2$")


class Language:
    def __init__(self, code: str) -> None:
        self.code = code
        self.data: dict[str, Any] = {}
        for file in _FOLDERS.joinpath(code).iterdir():
            if file.name.endswith(".toml"):
                for section, entries in tomllib.loads(file.read_text("utf-8")).items():
                    self.data.setdefault(section, {}).update(entries)
        self.rules = Rules(self.data["rules"] | {"house_rule": list(SWITCHES)})
        self._meant: dict[str, str] = {
            typed: meant for meant, each in self.data["spellings"].items() for typed in each.split()
        }
        self._drawn_out: dict[str, str] = {
            _RUN.sub(r"\1", word): word for word in self.data["slips"]["drawn_out"].split()
        }
        self._mistyped = {
            short: word for word in self.data["slips"]["mistyped"].split() for short in _less_a_letter(word)
        }
        self._spell = lru_cache(maxsize=2048)(self._spell_anew)

    @property
    def fallback(self) -> "Language | None":
        """English commands work in every language."""
        return None if self.code == ENGLISH else load(ENGLISH)

    def tokens(self, text: str) -> list[Token]:
        """Words, numbers and signs. Punctuation between them is one pause, and quotation marks are nothing."""
        # One character for each of the text's, so that a token's span is also its span in the text.
        plain = text.lower() if text.isascii() else "".join(map(_one_plain, text))
        found: list[Token] = []
        for piece in _TOKEN.finditer(plain):
            kind, (start, end) = piece.lastgroup or "", piece.span()
            if kind != "PAUSE" or (found and "PAUSE" not in found[-1].tags):
                typed = text[start:end] if kind == "WORD" else piece[0].replace("\0", "")
                found += [Token(word, tags, start, end) for word, tags in self._spell(kind, typed[:_LONGEST_WORD])]
        return found[:-1] if found and "PAUSE" in found[-1].tags else found

    def _spell_anew(self, kind: str, typed: str) -> list[tuple[str, frozenset[str]]]:
        words, classes = ["," if kind == "PAUSE" and typed != "!" else typed], {"ANY", kind}
        if kind == "NUMBER":
            classes |= {name for name, form in _NUMBER_CLASSES.items() if re.fullmatch(form, typed)}
        elif kind == "WORD":
            # An accent can change the sense, so a spelling may name a word with its accents.
            words = (self._meant.get(typed.lower()) or self._respell(fold(typed).replace("'", ""))).split()
            if len(words) == 1:
                classes |= {"CODE"} if is_code(words[0]) else set()
                classes |= {"CAPITAL"} if len(typed) > 1 and not typed[0].islower() else set()
        return [(word, frozenset({word, *classes})) for word in words]

    def _respell(self, word: str) -> str:
        if word in self._meant:
            return self._meant[word]
        if _STRETCH.search(word) and (known := self._drawn_out.get(_RUN.sub(r"\1", word))):
            return known
        return next((self._mistyped[short] for short in _less_a_letter(word) if short in self._mistyped), word)


@cache
def load(code: str) -> Language:
    return Language(code)


@cache
def codes() -> tuple[str, ...]:
    return tuple(sorted(folder.name for folder in _FOLDERS.iterdir() if folder.joinpath("commands.toml").is_file()))


def _less_a_letter(word: str) -> list[str]:
    """Two words that share one of these are a slip apart. The ends must agree: "believed" is not "believe"."""
    return [word, *(word[:at] + word[at + 1 :] for at in range(1, len(word) - 1))]


@lru_cache(maxsize=4096)
def _one_plain(character: str) -> str:
    if "⚀" <= character <= "⚅":
        return str(ord(character) - ord("⚀") + 1)
    return "\0" if "🏻" <= character <= "🏿" else fold(character)[:1] or "\0"  # A skin tone changes nothing.
