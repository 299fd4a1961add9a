"""From the chance of winning a round to the chance of winning the game, for a seat that follows the coach."""

from functools import cache

from games.bots.coach.counter import counter
from games.bots.levels import Level
from games.engine.rules import HouseRules
from games.engine.view import View


def swing(view: View, opponent: Level = Level.PERFECT) -> float:
    """How much likelier this seat is to win the game if it wins this round than if it loses it."""
    left = {position: view.rules.strikes - seat.strikes for position, seat in enumerate(view.seats) if not seat.out}
    assert view.seat is not None
    own, (other,) = left.pop(view.seat), left.values()
    if_won = _wins(opponent, view.rules, own, other - 1, opens=True)
    return if_won - _wins(opponent, view.rules, own - 1, other, opens=False)


def starting_chance(rules: HouseRules, opponent: Level) -> float:
    """Of winning the game, before the draw for opener."""
    return sum(_wins(opponent, rules, rules.strikes, rules.strikes, opens=opens) for opens in (True, False)) / 2


@cache
def _wins(opponent: Level, rules: HouseRules, own: int, other: int, *, opens: bool) -> float:
    """`own` and `other` are the strikes that would put each out. A round's winner opens the next."""
    if own == 0 or other == 0:
        return float(other == 0)
    best = counter(opponent, rules)
    wins_round = (best.player_rolls if opens else best.bot_rolls)[None]
    if_won = _wins(opponent, rules, own, other - 1, opens=True)
    return wins_round * if_won + (1 - wins_round) * _wins(opponent, rules, own - 1, other, opens=False)
