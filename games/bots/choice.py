from itertools import product
from random import Random
from threading import Thread

from games.bots import crowd, easy, steady
from games.bots.levels import Level
from games.bots.solution import VARIANTS, solution, variant_of
from games.bots.strategy import Strategy
from games.engine.moves import Play
from games.engine.rules import HouseRules
from games.engine.view import View


def choose(level: Level, view: View, chance: Random) -> Play:
    """A legal move for the seat whose view this is, which must be the one to move."""
    return strategy_of(level, view.rules, view.players_in).play(view, chance)


def strategy_of(level: Level, rules: HouseRules, players: int = 2) -> Strategy:
    """The table that a bot plays from while this many players are still in."""
    rules = variant_of(rules)
    if level == Level.EASY:
        return easy.strategy(rules)
    if level == Level.STEADY:
        return steady.strategy(rules)
    return solution(rules).strategy if players == 2 else crowd.strategy(rules, min(players, crowd.LARGEST))


def warm_up() -> Thread:
    """Builds every table in the background, so that no move waits for one."""

    def build() -> None:
        for rules, level, players in product(VARIANTS, Level, range(2, crowd.LARGEST + 1)):
            strategy_of(level, rules, players)

    thread = Thread(target=build, name="bots", daemon=True)
    thread.start()
    return thread
