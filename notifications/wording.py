"""Puts messages into words, with the Jinja macros in `templates/messages/`, in the active language.

Any run of white space in a macro is one space, and `{{ br }}` starts a new paragraph. What follows `{{ advice }}` says
what to send next, which a page leaves out.
"""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cache
from itertools import product
from typing import Any

import jinja2
from django.conf import settings
from django.urls import reverse
from jinja2.ext import Extension
from jinja2.lexer import Token, TokenStream

from notifications import folders, languages

FOR_THE_OPERATOR = ("alerts", "doctor")  # These files are in English only.

_BREAK, _ADVICE = "\x01", "\x02"
_SPACES = re.compile(r"\s+")


@dataclass(frozen=True)
class Phrase:
    """`lobby.joined` is the macro `joined` in `lobby.txt`, and the facts are its arguments.

    Outbox rows store phrases, so a macro keeps its name, and a new argument has a default.
    """

    name: str
    facts: dict[str, Any] = field(default_factory=dict)

    def __str__(self) -> str:
        return " ".join(paragraphs([self]))

    @property
    def for_page(self) -> str:
        return " ".join(_paragraphs_of(_words(self).partition(_ADVICE)[0]))

    @property
    def is_for_operator(self) -> bool:
        return self.name.partition(".")[0] in FOR_THE_OPERATOR

    @property
    def worded(self) -> "Worded":
        words = Worded(self)
        words.phrase = self
        return words

    def in_language(self, language: str) -> str:
        """For words that are stored and shown to all, such as a stand-in name."""
        with languages.speaking(language):
            return str(self)

    def every_wording(self) -> set[str]:
        """However it may have been sent."""
        found = set()
        for language, gsm_only in product(languages.spoken(), (False, True)):
            with languages.speaking(language, gsm_only=gsm_only):
                found.add(str(self))
        return found


class Worded(str):
    """Words that know their phrase. As a fact in the outbox they are stored as that, and worded for their reader."""

    phrase: Phrase


def as_data(value: Any) -> Any:
    """An outbox row's intent, with no words of any one language left in it."""
    match value:
        case Worded():
            return {"name": value.phrase.name, "facts": as_data(value.phrase.facts)}
        case dict():
            return {name: as_data(each) for name, each in value.items()}
        case list() | tuple():
            return [*map(as_data, value)]
    return value


def phrase(name: str, /, **facts: object) -> Phrase:
    return Phrase(name, facts)


def paragraphs(phrases: Iterable[Phrase]) -> list[str]:
    return _paragraphs_of(_BREAK.join(map(_words, phrases)).replace(_ADVICE, ""))


def public_url(route: str, *arguments: object) -> str:
    """A link for a message. It is empty where there is no public site, and the wording then leaves it out."""
    return settings.MIA_BASE_URL + reverse(route, args=arguments) if settings.MIA_HAS_SITE else ""


def _paragraphs_of(text: str) -> list[str]:
    return [paragraph for part in text.split(_BREAK) if (paragraph := _SPACES.sub(" ", part).strip())]


def _words(phrase: Phrase) -> str:
    topic, macro = phrase.name.split(".")
    library = _library(languages.ENGLISH if phrase.is_for_operator else languages.active(), languages.is_gsm_only())
    facts = {name: _reworded(fact) for name, fact in phrase.facts.items()}
    return str(getattr(library.get_template(f"{topic}.txt").module, macro)(**facts))


def _reworded(fact: Any) -> Any:
    """Undoes `as_data`, in the active language."""
    if type(fact) is list:
        return [*map(_reworded, fact)]
    if type(fact) is not dict:
        return fact
    if fact.keys() == {"name", "facts"}:
        return str(Phrase(**fact))
    return {name: _reworded(each) for name, each in fact.items()}


class _GsmSpelling(Extension):
    """Respells a file's own text as it is compiled, so the facts that go into it are untouched."""

    def filter_stream(self, stream: TokenStream) -> Iterator[Token]:
        for token in stream:
            yield token._replace(value=languages.to_gsm(token.value)) if token.type in ("data", "string") else token


@cache
def _library(language: str = "en", gsm_only: bool = False) -> jinja2.Environment:
    folder = (settings.TEMPLATE_DIR if languages.is_set_up() else folders.TEMPLATE_DIR) / "messages"
    # Plain text is not escaped here. An email's HTML part escapes these paragraphs whole.
    library = jinja2.Environment(
        loader=jinja2.FileSystemLoader([folder / language, folder / languages.ENGLISH]),
        undefined=jinja2.StrictUndefined,
        auto_reload=False,
        extensions=[_GsmSpelling] if gsm_only else [],
    )
    library.globals.update(br=_BREAK, advice=_ADVICE, settings=settings, url=public_url)
    library.globals.update(languages.helpers(language, languages.to_gsm if gsm_only else str))
    return library
