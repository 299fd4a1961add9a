"""Puts the engine's seat numbers and events into a page: `{% load seats %}`."""

from django import template
from django.utils.html import format_html
from django.utils.safestring import SafeString

from games.engine.events import Event
from games.engine.recap import Throw
from games.engine.records import kind_of
from games.models import Table
from notifications.wording import phrase

register = template.Library()


@register.filter
def named(seat: int, names: list[str]) -> SafeString:
    """Isolated, so that a name in a right-to-left script leaves its sentence in order."""
    return format_html("<bdi>{}</bdi>", names[seat])


@register.filter
def kind(entry: Event | Throw) -> str:
    return "throw" if isinstance(entry, Throw) else kind_of(entry)


@register.filter
def turn_length(table: Table) -> str:
    return str(phrase("parts.span", seconds=table.turn_length.total_seconds()))
