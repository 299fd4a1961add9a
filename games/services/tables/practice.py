"""A game against one bot, with no clock. A player has one at a time."""

from datetime import timedelta

from games.bots.levels import Level
from games.engine.rules import HouseRules
from games.letters import Letters
from games.models import Player, Seat
from games.services.people import players
from games.services.sitting import Sitting
from games.services.tables import setup, turns


def start_or_resume(player: Player, level: Level | None, letters: Letters) -> None:
    """Asking for another level gives up the game in progress."""
    players.require_admitted(player)
    if running := player.seats.filter(active=True, table__is_practice=True).first():
        sitting = Sitting.lock(running.table_id)
        if sitting.table.is_playing and level in (None, *(seat.bot for seat in sitting.seats)):
            _resume(sitting, player, letters)
            return
        sitting.finish()
        sitting.table.save()
    sitting = setup.new_table(player, HouseRules(), timedelta(), is_practice=True)
    setup.seat_person(sitting, player, letters)
    bot = setup.seat_bot(sitting, level or Level.STEADY)
    letters.answer.say("practice.begun", bot=bot.name, level=bot.bot)
    turns.begin(sitting, letters)


def bot_at(sitting: Sitting) -> Seat:
    return next(seat for seat in sitting.seats if seat.bot)


def _resume(sitting: Sitting, player: Player, letters: Letters) -> None:
    seat = sitting.seat_of(player)
    seat.paused = False
    seat.save(update_fields=["paused"])
    letters.to(seat).say("practice.resumed").prompt(seat)
