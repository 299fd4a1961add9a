"""Puts the engine's seat numbers and events into a page: `{% load seats %}`."""

from datetime import timedelta

from django import template
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString

from games.engine.events import Event
from games.engine.recap import Throw
from games.engine.records import kind_of
from notifications.wording import phrase

register = template.Library()


@register.filter
def named(seat: int, names: list[str]) -> SafeString:
    """Isolated, so that a name in a right-to-left script leaves its sentence in order."""
    return format_html("<bdi>{}</bdi>", names[seat])


@register.filter
def listed(names: list[str]) -> SafeString:
    """As a sentence would: "Ann, Bo and Cy"."""
    *most, last = names
    if not most:
        return format_html("<bdi>{}</bdi>", last)
    return format_html("{} and <bdi>{}</bdi>", format_html_join(", ", "<bdi>{}</bdi>", zip(most)), last)


@register.filter
def kind(entry: Event | Throw) -> str:
    return "throw" if isinstance(entry, Throw) else kind_of(entry)


@register.filter
def span(length: timedelta) -> str:
    return str(phrase("parts.span", seconds=length.total_seconds()))
