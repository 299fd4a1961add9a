"""From the chance of winning a round to the chance of winning the game."""

from functools import cache

from games.bots.solution import solution
from games.engine.view import View


def swing(view: View) -> float:
    """How much likelier this seat is to win the game if it wins this round than if it loses it."""
    left = {position: view.rules.strikes - seat.strikes for position, seat in enumerate(view.seats) if not seat.out}
    assert view.seat is not None
    own, (other,) = left.pop(view.seat), left.values()
    edge = solution(view.rules).values[None]
    return _opener_wins(edge, own, other - 1) - (1 - _opener_wins(edge, other, own - 1))


@cache
def _opener_wins(edge: float, own: int, other: int) -> float:
    """`own` and `other` are the strikes that would put each out. A round's winner opens the next."""
    if other == 0:
        return 1.0
    return edge * _opener_wins(edge, own, other - 1) + (1 - edge) * (1 - _opener_wins(edge, other, own - 1))
