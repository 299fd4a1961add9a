"""A game against one bot, with no clock. A player has one at a time."""

from datetime import timedelta

from games.bots.levels import Level
from games.engine.rules import HouseRules
from games.letters import Post
from games.models import Player, Seat
from games.services import players, seating, turns
from games.services.sitting import Sitting


def start_or_resume(player: Player, level: Level | None, post: Post) -> None:
    """Asking for another level gives up the game in progress."""
    players.require_admitted(player)
    if running := player.seats.filter(active=True, table__is_practice=True).first():
        sitting = Sitting.lock(running.table_id)
        if sitting.table.is_playing and level in (None, *(seat.bot for seat in sitting.seats)):
            _resume(sitting, player, post)
            return
        sitting.finish()
        sitting.table.save()
    sitting = seating.new_table(player, HouseRules(), timedelta(), is_practice=True)
    seating.seat_person(sitting, player, post)
    bot = seating.seat_bot(sitting, level or Level.STEADY)
    post.answer.say("practice.begun", bot=bot.name, level=bot.bot)
    turns.begin(sitting, post)


def bot_at(sitting: Sitting) -> Seat:
    return next(seat for seat in sitting.seats if seat.bot)


def _resume(sitting: Sitting, player: Player, post: Post) -> None:
    seat = sitting.seat_of(player)
    seat.paused = False
    seat.save(update_fields=["paused"])
    post.to(seat).say("practice.resumed").prompt(seat)
