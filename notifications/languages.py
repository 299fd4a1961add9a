"""Which language is being spoken, how a text spells it, and what Babel knows of it for the macros."""

import unicodedata
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from datetime import datetime, time
from functools import cache

from babel import Locale, dates, lists, numbers
from babel.languages import get_official_languages
from django.apps import apps
from django.conf import settings
from django.utils import translation

ENGLISH = "en"

_ACCENTS_IN_GSM = "ÄÅÇÉÑÖÜàäåèéìñòöùü"
_SIGNS = {"„“”«»": '"', "‚‘’": "'", "–—": "-", "…": "...", "\u00a0\u202f": " ", "º": "o", "ª": "a"}
_TO_GSM = str.maketrans(
    {
        letter: unicodedata.normalize("NFD", letter)[0]
        for letter in map(chr, range(0xC0, 0x180))
        if letter not in _ACCENTS_IN_GSM
    }
    | {sign: plain for signs, plain in _SIGNS.items() for sign in signs}
)
_gsm_only = ContextVar("gsm_only", default=False)


def is_set_up() -> bool:
    """A script may read a mail or word a time without setting Django up. It then has English alone."""
    return apps.apps_ready


def spoken() -> list[str]:
    """English comes first."""
    return [code for code, _ in settings.LANGUAGES] if is_set_up() else [ENGLISH]


def active() -> str:
    """English, for a player whose language has since been taken away."""
    code = translation.get_language() if is_set_up() else ENGLISH
    return code if code in spoken() else ENGLISH


def is_gsm_only() -> bool:
    return _gsm_only.get()


@contextmanager
def speaking(language: str, *, gsm_only: bool = False) -> Iterator[None]:
    """With `gsm_only`, our own words keep to the GSM alphabet. What players typed is left as it is."""
    before = _gsm_only.set(gsm_only)
    try:
        with translation.override(language if language in spoken() else ENGLISH):
            yield
    finally:
        _gsm_only.reset(before)


def to_gsm(text: str) -> str:
    return text.translate(_TO_GSM)


def of_country(country: str) -> str:
    """Its main language, if we speak it."""
    main = get_official_languages(country, de_facto=True)[:1] if country else ()
    return next((code for code in spoken() if code in main), "")


@cache
def locale_of(language: str) -> Locale:
    return Locale.parse(language, sep="-")


def helpers(language: str, spell: Callable[[str], str]) -> dict[str, Callable[..., str]]:
    """What every macro may call. docs/extending.md has examples."""
    locale = locale_of(language)

    def plural(number: float, other: str, **forms: str) -> str:
        return forms.get(locale.plural_form(number), other)

    def ordinal(number: int, other: str, **forms: str) -> str:
        return f"{number}{forms.get(locale.ordinal_form(number), other)}"

    def all_of(items: Sequence[object]) -> str:
        return lists.format_list([*map(str, items)], "standard", locale)

    def one_of(items: Sequence[object]) -> str:
        return lists.format_list([*map(str, items)], "or", locale)

    def decimal(number: float, pattern: str | None = None) -> str:
        return spell(numbers.format_decimal(number, pattern, locale))

    def weekday_name(number: int) -> str:
        return spell(dates.get_day_names("wide", locale=locale)[number])

    def format_date(iso: str, pattern: str) -> str:
        return spell(dates.format_date(datetime.fromisoformat(iso).date(), pattern, locale))

    def format_time(iso: str, pattern: str) -> str:
        return spell(dates.format_time(time.fromisoformat(iso), pattern, locale=locale))

    offered = plural, ordinal, all_of, one_of, decimal, weekday_name, format_date, format_time
    return {helper.__name__: helper for helper in offered}
