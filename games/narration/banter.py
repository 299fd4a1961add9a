"""A practice bot's line about the latest thing that both players saw."""

from collections.abc import Sequence
from dataclasses import replace

from games.bots.occasions import occasion_of
from games.engine.events import Called, Event, Won
from games.narration.news import Line, Weight
from games.services.sitting import Sitting
from games.services.tables.practice import bot_at
from notifications.wording import phrase


def with_banter(news: list[Line], events: Sequence[Event], sitting: Sitting, *, terse: bool) -> list[Line]:
    bot = bot_at(sitting)
    is_start = bool(news) and news[0].words.name == "news.begun"
    latest = next((event for event in reversed(events) if isinstance(event, Called | Won)), None)
    if not news or not (latest or is_start):
        return news
    number = latest.strikes if isinstance(latest, Called) else 0
    words = phrase("bots.quip", level=bot.bot, occasion=occasion_of(latest, bot.position), number=number, terse=terse)
    if latest is None:
        return [Line(words, Weight.BANTER), *news[1:]]  # The greeting says that the game is on.
    *earlier, last = news
    return [*earlier, replace(last, ends_round=False), Line(words, Weight.BANTER, ends_round=last.ends_round)]
