"""Lends a page the words that the bots and the coach use in messages: `{% load coaching %}`."""

from django import template

from games.bots.levels import Level
from games.engine.moves import Claim, Play, Roll
from notifications.wording import phrase

register = template.Library()


@register.filter
def percent(chance: float) -> str:
    return str(phrase("coach.percent", chance=chance))


@register.filter
def points(chance: float) -> str:
    return str(phrase("coach.points", chance=chance))


@register.filter
def doing(move: Play) -> str:
    name = str(move.rank) if isinstance(move, Claim) else "roll" if isinstance(move, Roll) else "call"
    return str(phrase("coach.doing", move=name))


@register.filter
def bot_name(level: Level) -> str:
    return str(phrase("bots.name", level=level))


@register.simple_tag
def bot_line(level: Level, occasion: str, number: int) -> str:
    return str(phrase("practice_page.bot_line", level=level, occasion=occasion, number=number))
