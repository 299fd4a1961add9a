"""Puts names, events, times and our addresses into a page's sentences: `{% load seats %}`."""

from datetime import UTC, datetime, timedelta
from typing import Protocol

from django import template
from django.template.defaultfilters import date
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import gettext, pgettext, pgettext_lazy

from games.bots.levels import Level
from games.engine.events import Event
from games.engine.recap import Throw
from games.engine.records import kind_of
from notifications.wording import phrase

register = template.Library()

LEVEL_NAMES = {
    Level.EASY: pgettext_lazy("a bot's level", "Easy"),
    Level.STEADY: pgettext_lazy("a bot's level", "Steady"),
    Level.PERFECT: pgettext_lazy("a bot's level", "Perfect"),
}


class WaysIn(Protocol):
    number: str
    address: str


class Moment(Protocol):
    at: datetime
    local: str


@register.filter
def isolated(name: str) -> SafeString:
    """So that a name in a right-to-left script leaves its sentence in order."""
    return format_html("<bdi>{}</bdi>", name)


@register.filter
def named(seat: int, names: list[str]) -> SafeString:
    return isolated(names[seat])


@register.filter
def listed(names: list[str]) -> SafeString:
    """As a sentence would: "Ann, Bo and Cy"."""
    *most, last = names
    if not most:
        return isolated(last)
    parts = {"most": format_html_join(", ", "<bdi>{}</bdi>", zip(most)), "last": isolated(last)}
    return mark_safe(gettext("%(most)s and %(last)s") % parts)


@register.filter
def addresses(ways_in: WaysIn, markup: str = "<b>{}</b>") -> SafeString:
    """Our number, our email address, or both."""
    number, address = format_html(markup, ways_in.number), format_html(markup, ways_in.address)
    if ways_in.number and ways_in.address:
        return mark_safe(gettext("%(number)s or %(address)s") % {"number": number, "address": address})
    return number if ways_in.number else address


@register.filter
def plain_addresses(ways_in: WaysIn) -> SafeString:
    return addresses(ways_in, "{}")


@register.filter
def level_name(level: str) -> str:
    return str(LEVEL_NAMES[Level(level)])


@register.filter
def timed(moment: Moment) -> SafeString:
    at, pattern = moment.at.astimezone(UTC), pgettext("a format for Django's date filter", "D j M, H:i")
    return format_html('<time datetime="{}">{}</time>', at.isoformat(), moment.local or f"{date(at, pattern)} UTC")


@register.filter
def kind(entry: Event | Throw) -> str:
    return "throw" if isinstance(entry, Throw) else kind_of(entry)


@register.filter
def span(length: timedelta) -> str:
    return str(phrase("parts.span", seconds=length.total_seconds()))
