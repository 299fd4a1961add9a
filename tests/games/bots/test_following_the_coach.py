"""Win rates worked out exactly, from the moves that the coach recommends and not from the values that it quotes."""

from dataclasses import replace
from functools import cache

import pytest

from games.bots.choice import strategy_of
from games.bots.coach.advice import advise
from games.bots.coach.outlook import starting_chance
from games.bots.levels import Level
from games.bots.solution import VARIANTS, file_name
from games.bots.strategy import STANDINGS, Strategy, showings
from games.engine.moves import Call
from games.engine.state import Step
from tests.games.bots.positions import DEFAULT, facing


def follower(opponent, rules):
    def claim(standing, dice):
        view = replace(facing(standing, rules=rules), step=Step.CLAIM, dice=dice)
        return {advise(view, opponent).recommended.move.rank: 1.0}

    def call(previous, claim):
        return float(advise(facing(claim, previous, rules), opponent).recommended.move == Call())

    return Strategy.tabulate(rules, claim, call)


def opener_wins_round(*players):
    """For each of the two as the opener."""
    wins = {}
    for standing in reversed(STANDINGS):
        shown = [showings(player.rules, player.claims[standing]) for player in players]
        wins[standing], before = [0.5, 0.5], [0, 0]
        while wins[standing] != pytest.approx(before, abs=1e-11):  # A claim that is repeated feeds back on itself.
            before = wins[standing]
            wins[standing] = [
                sum(
                    (called := players[1 - roller].calls[standing][claim]) * each.true
                    + (1 - called) * each.made * (1 - wins[claim][1 - roller])
                    for claim, each in shown[roller].items()
                )
                for roller in (0, 1)
            ]
    return wins[None]


def win_rate(player, opponent, strikes):
    opening, opponent_opening = opener_wins_round(player, opponent)

    @cache
    def wins(own, other, opens):
        if not (own and other):
            return float(own > 0)
        edge = opening if opens else 1 - opponent_opening
        return edge * wins(own, other - 1, True) + (1 - edge) * wins(own - 1, other, False)

    return (wins(strikes, strikes, True) + wins(strikes, strikes, False)) / 2


@pytest.mark.parametrize("rules", VARIANTS, ids=file_name)
@pytest.mark.parametrize("level", Level)
def test_following_the_coach_beats_each_bot_at_least_as_often_as_any_bot_does(level, rules):
    bot = strategy_of(level, rules)
    coached = win_rate(follower(level, rules), bot, rules.strikes)
    assert coached >= max(win_rate(strategy_of(rival, rules), bot, rules.strikes) for rival in Level) - 1e-5
    assert coached == pytest.approx(starting_chance(rules, level), abs=1e-5)


@pytest.mark.parametrize("level", Level)
def test_the_coach_never_calls_a_claim_that_is_sure_to_be_true(level):
    positions = [facing(claim, previous) for previous in STANDINGS for claim in DEFAULT.legal_claims(previous)]
    sure = [advice for view in positions if (advice := advise(view, level)).truth_from_opponent == 1]
    assert sure
    assert Call() not in [advice.recommended.move for advice in sure]
