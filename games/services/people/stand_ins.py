"""The names that we give people. A stored name never follows the language of whoever caused it to be stored."""

import re
from copy import copy
from functools import cache

from games.models import Player, Seat
from games.services.sitting import Sitting
from notifications.languages import ENGLISH
from notifications.wording import phrase


def numbered(number: int, player: Player) -> str:
    """Such as "Player 2", in its owner's language."""
    return phrase("names.stand_in", number=number).in_language(player.language)


def nameless(player: Player) -> str:
    """For someone who asks for a seat, and so has no number yet."""
    return phrase("arrivals.nameless").in_language(player.language)


@cache
def former() -> str:
    """For a deleted account. Its own language would hint at whose it was."""
    return phrase("accounts.former_player").in_language(ENGLISH)


def for_reader(name: str) -> str:
    """A stored "Former player 2" in the language being spoken. Any other name stays as it is."""
    found = re.fullmatch(rf"{re.escape(former())}( \d+)?", name)
    return f"{phrase('accounts.former_player')}{found[1] or ''}" if found else name


def sitting_for_reader(sitting: Sitting) -> Sitting:
    """For wording alone. The seats of deleted accounts are copies, which must not be saved."""
    return Sitting(sitting.table, [seat if seat.player_id or seat.bot else _renamed(seat) for seat in sitting.seats])


def _renamed(seat: Seat) -> Seat:
    shown = copy(seat)
    shown.name = for_reader(seat.name)
    return shown
