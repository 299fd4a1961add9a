from random import Random

from games.bots import steady
from games.bots.levels import Level
from games.engine.moves import Play
from games.engine.view import View


def choose(level: Level, view: View, chance: Random) -> Play:
    return steady.choose(view, chance)
