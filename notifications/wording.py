"""Puts messages into words, with the Jinja macros in `templates/messages/`, in the active language.

Any run of white space in a macro is one space, and `{{ br }}` starts a new paragraph. What follows `{{ advice }}` says
what to send next, which a page leaves out.
"""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cache
from typing import Any

import jinja2
from django.conf import settings
from django.urls import reverse
from django.utils.translation import get_language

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
    return str(getattr(_library(get_language()).get_template(f"{topic}.txt").module, macro)(**phrase.facts))


@cache
def _library(language: str = "en") -> jinja2.Environment:
    folder = settings.TEMPLATE_DIR / "messages"
    # Plain text is not escaped here. An email's HTML part escapes these paragraphs whole.
    library = jinja2.Environment(
        loader=jinja2.FileSystemLoader([folder / language, folder / "en"]),  # The operator's files are English only.
        undefined=jinja2.StrictUndefined,
        auto_reload=False,
    )
    library.globals.update(br=_BREAK, advice=_ADVICE, settings=settings, url=public_url)
    return library
