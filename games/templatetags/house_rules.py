"""Puts the house rules into words on a page: `{% load house_rules %}`."""

from django import template
from django.utils.translation import gettext, pgettext

from games.engine.rules import ROUND_SWITCHES, HouseRules
from notifications.wording import phrase

register = template.Library()


def rule_name(rule: str) -> str:
    """Its keyword, in the reader's language."""
    return str(phrase("house_rules.rule_name", rule=rule))


@register.simple_tag
def round_rules() -> list[tuple[str, str]]:
    """The name and meaning of each rule that changes how a round is played."""
    return [(rule_name(name), str(phrase("house_rules.meaning", rule=name))) for name in ROUND_SWITCHES]


@register.filter
def reminders(rules: HouseRules) -> str:
    return " ".join(str(phrase("house_rules.reminder", rule=name)) for name in rules.switched_on)


@register.filter
def variant_name(rules: HouseRules) -> str:
    names = [rule_name(name) for name in rules.switched_on]
    if not names:
        return pgettext("house rules", "Standard")
    if len(names) == len(ROUND_SWITCHES) == 2:
        return pgettext("house rules", "Both")
    *most, last = names
    return (gettext("%(most)s and %(last)s") % {"most": ", ".join(most), "last": last} if most else last).capitalize()
