"""What each choice is worth to the seat that must move."""

from dataclasses import dataclass

from games.bots import ordinary
from games.bots.choice import strategy_of
from games.bots.coach.counter import counter
from games.bots.levels import Level
from games.bots.odds import ways_to_beat
from games.bots.solution import solution
from games.bots.strategy import showings
from games.engine.moves import Call, Claim, Play, Roll
from games.engine.state import Step
from games.engine.view import View

EQUAL_WITHIN = 1e-6


@dataclass(frozen=True, slots=True)
class Option:
    move: Play  # `Call()`, `Roll()` or `Claim(rank)`.
    share: float  # How often the perfect player makes it here.
    value: float  # The chance of winning the round after it.
    cost: float  # How far that is below the best choice. Many choices cost nothing.


@dataclass(frozen=True, slots=True)
class Advice:
    """The two truths are None once the seat has rolled.

    `truth` is the chance that the standing claim would survive a call if a perfect player had made it. If a perfect
    player never would, `is_perfect_claim` is false and the figure is an ordinary player's. `truth_from_opponent` is the
    same from the bot that did make it.
    """

    options: tuple[Option, ...]  # Against a perfect player: call then roll, or every legal claim from the lowest.
    ways_to_beat: int  # Of 36 throws, how many can be claimed over the standing claim with no bluff.
    truth: float | None = None
    truth_from_opponent: float | None = None
    against_opponent: tuple[Option, ...] = ()  # The same moves, valued against the bot that is playing.
    is_perfect_claim: bool = True

    @property
    def recommended(self) -> Option:
        """The best move against the opponent. Of equals, the perfect player's favourite, and then the first."""
        return max((option for option in self.against_opponent if not option.cost), key=lambda option: option.share)

    @property
    def perfect(self) -> list[Option]:
        """What the perfect player does here, the most frequent first."""
        return sorted((option for option in self.options if option.share), key=lambda option: -option.share)

    def option(self, move: Play) -> Option:
        return next(option for option in self.options if option.move == move)

    def option_against_opponent(self, move: Play) -> Option:
        return next(option for option in self.against_opponent if option.move == move)


def advise(view: View, opponent: Level = Level.PERFECT) -> Advice:
    """Raises ValueError unless it is this seat's move, with two players in."""
    if not view.to_move or view.players_in != 2:
        raise ValueError("The coach advises the seat to move, with two players in")
    solved, ways = solution(view.rules), ways_to_beat(view.rules, view.claim)
    best = counter(opponent, view.rules)
    if view.step is Step.CLAIM:
        assert view.dice is not None
        mix = solved.strategy.claims[view.claim][view.dice]
        claims: dict[Play, tuple[float, float]] = {
            Claim(claim): (mix.get(claim, 0.0), solved.claim_value(view.claim, view.dice, claim))
            for claim in view.legal_claims
        }
        options = _priced(claims)
        values = [best.claim_value(view.claim, view.dice, claim) for claim in view.legal_claims]
        return Advice(options, ways, against_opponent=_revalued(options, values))
    assert view.claim is not None
    truth, calls = _truth(view, Level.PERFECT), solved.strategy.calls[view.previous_claim][view.claim]
    options = _priced({Call(): (calls, 1 - truth), Roll(): (1 - calls, solved.values[view.claim])})
    from_opponent = _truth(view, opponent)
    against_opponent = _revalued(options, [1 - from_opponent, best.player_rolls[view.claim]])
    is_perfect_claim = any(view.claim in mix for mix in solved.strategy.claims[view.previous_claim].values())
    return Advice(options, ways, truth, from_opponent, against_opponent, is_perfect_claim)


def _truth(view: View, claimant: Level) -> float:
    assert view.claim is not None
    strategy = strategy_of(claimant, view.rules)
    made = showings(view.rules, strategy.claims[view.previous_claim])
    return (ordinary.seen(strategy.rules, view.previous_claim) | made)[view.claim].truth


def _priced(choices: dict[Play, tuple[float, float]]) -> tuple[Option, ...]:
    par = min(value for share, value in choices.values() if share)
    return tuple(Option(move, share, value, _cost(value, par)) for move, (share, value) in choices.items())


def _revalued(options: tuple[Option, ...], values: list[float]) -> tuple[Option, ...]:
    par = max(values)
    return tuple(
        Option(option.move, option.share, value, _cost(value, par))
        for option, value in zip(options, values, strict=True)
    )


def _cost(value: float, par: float) -> float:
    return par - value if par - value > EQUAL_WITHIN else 0.0
