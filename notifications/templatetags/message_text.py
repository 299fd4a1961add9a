"""Shows a message's words in HTML. Players write some of those words, so only our own site becomes a link."""

import re

from django import template
from django.conf import settings
from django.utils.html import escape, format_html
from django.utils.safestring import SafeString, mark_safe

register = template.Library()

_WORD_JOINER = "\u2060"
_LINK_PUNCTUATION = re.compile(r"(?<=\w)(?=\.[^\W\d]|://)|(?<=\d\.)(?=\d+\.\d)")


@register.filter
def linked(text: str) -> SafeString:
    own_link = rf"({re.escape(settings.MIA_BASE_URL)}/(?:[\w/.~?=&%#:-]*[\w/=-])?)"
    parts = re.split(own_link, text, flags=re.ASCII) if settings.MIA_HAS_SITE else [text]
    return mark_safe("".join(_link(part) if index % 2 else _inert(part) for index, part in enumerate(parts)))


def _link(url: str) -> SafeString:
    return format_html('<a href="{0}" target="_blank" rel="noopener">{0}</a>', url)


def _inert(text: str) -> SafeString:
    """Mail clients link whatever looks like a host. An invisible character spoils the likeness."""
    own_address = settings.MIA_EMAIL_ADDRESS
    parts = text.split(own_address) if own_address else [text]
    return escape(own_address.join(_LINK_PUNCTUATION.sub(_WORD_JOINER, part) for part in parts))
