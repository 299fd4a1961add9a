from collections import Counter
from dataclasses import replace
from io import StringIO
from random import Random

import pytest
from django.core.management import CommandError, call_command

from games.bots import crowd
from games.bots.choice import choose, strategy_of, warm_up
from games.bots.levels import Level
from games.bots.solution import VARIANTS, file_name, solution
from games.bots.strategy import STANDINGS, Strategy
from games.bots.tournament import Score, play_game, tournament
from games.engine.events import Won
from games.engine.moves import Call
from games.engine.ranks import RANKS, Rank
from games.engine.rules import HouseRules
from games.engine.state import SeatScore, State, Step
from games.engine.view import View


@pytest.mark.parametrize("rules", VARIANTS, ids=file_name)
def test_every_bot_has_a_legal_move_in_every_position(rules):
    for level, players in [*((level, 2) for level in Level), (Level.PERFECT, 3), (Level.PERFECT, 20)]:
        strategy = strategy_of(level, rules, players)
        for standing in STANDINGS:
            legal = rules.legal_claims(standing)
            assert all(0 <= strategy.calls[standing][claim] <= 1 for claim in legal)
            for dice in RANKS:
                assert set(strategy.claims[standing][dice]) <= set(legal)
                assert sum(strategy.claims[standing][dice].values()) == pytest.approx(1)


@pytest.mark.parametrize("rules", VARIANTS, ids=file_name)
def test_a_mixed_table_plays_to_the_end(rules):
    assert isinstance(play_game([*Level] * 2, replace(rules, strikes=2), Random(1))[-1], Won)


def test_with_two_left_the_perfect_bot_draws_from_the_solved_table():
    seats, chance = (SeatScore(), SeatScore(3, out=True), SeatScore(2)), Random(1)
    opening = State(HouseRules(strikes=3), seats, mover=0, cup=Rank(3, 1))
    answering = replace(opening, mover=2, step=Step.DECIDE, claim=Rank(6, 2), claimant=0)
    table = solution(HouseRules()).strategy
    claims = Counter(choose(Level.PERFECT, View.of(opening, 0), chance).rank for _ in range(4000))
    calls = sum(choose(Level.PERFECT, View.of(answering, 2), chance) == Call() for _ in range(4000))
    assert {claim: n / 4000 for claim, n in claims.items()} == pytest.approx(table.claims[None][Rank(3, 1)], abs=0.02)
    assert calls / 4000 == pytest.approx(table.calls[None][Rank(6, 2)], abs=0.02)


@pytest.mark.parametrize(("level", "field", "seats"), [(Level.STEADY, Level.EASY, 2), (Level.PERFECT, Level.STEADY, 3)])
def test_the_better_bot_wins_more_than_its_share(level, field, seats):
    assert tournament(level, field, seats, HouseRules(), games=250, seed=1).interval[0] > 1 / seats


def test_after_warming_up_no_decision_builds_a_table(monkeypatch):
    crowd.strategy.cache_clear()
    warm_up().join()
    monkeypatch.delattr(Strategy, "tabulate")
    for rules in VARIANTS:
        assert all(strategy_of(level, rules, players).claims for level in Level for players in range(2, 21))


def test_the_interval_is_wilsons():
    assert Score(50, 100).interval == pytest.approx((0.4038, 0.5962), abs=1e-4)
    assert Score(0, 10).interval == pytest.approx((0, 0.2775), abs=1e-4)


def test_a_seed_repeats_a_tournament():
    def printed(seed):
        output = StringIO()
        call_command("tournament", "--seats", "2", "3", "--games=40", "--strikes=1", seed=seed, stdout=output)
        return output.getvalue()

    assert printed(1) == printed(1) != printed(2)
    assert printed(1).startswith("2 seats: perfect won ")


@pytest.mark.parametrize("argument", ["--seats=1", "--seats=21", "--games=0", "--strikes=0", "clever"])
def test_an_impossible_tournament_is_refused(argument):
    with pytest.raises(CommandError):
        call_command("tournament", argument)
