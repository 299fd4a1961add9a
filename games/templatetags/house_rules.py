"""Puts the house rules into words on a page: `{% load house_rules %}`."""

from django import template

from games.engine.rules import ROUND_SWITCHES, HouseRules
from notifications.wording import phrase

register = template.Library()


@register.simple_tag
def round_rules() -> list[tuple[str, str]]:
    """The name and meaning of each rule that changes how a round is played."""
    return [(name, str(phrase("house_rules.meaning", rule=name))) for name in ROUND_SWITCHES]


@register.filter
def reminders(rules: HouseRules) -> str:
    return " ".join(str(phrase("house_rules.reminder", rule=name)) for name in rules.switched_on)


@register.filter
def variant_name(rules: HouseRules) -> str:
    names = rules.switched_on
    return "Both" if len(names) == len(ROUND_SWITCHES) == 2 else " and ".join(names).capitalize() or "Standard"
