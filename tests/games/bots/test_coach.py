from dataclasses import replace
from random import Random
from statistics import mean, stdev

import pytest

from games.bots.coach.advice import advise
from games.bots.coach.review import review
from games.bots.levels import Level
from games.bots.solution import VARIANTS, file_name
from games.bots.strategy import STANDINGS
from games.bots.tournament import play_game
from games.engine.events import Called, Claimed, Opened, Resigned, Rolled, WentOut, Won
from games.engine.moves import Call, Claim, Roll
from games.engine.ranks import Rank
from games.engine.rules import HouseRules
from games.engine.state import SeatScore, Step
from tests.games.bots.positions import DEFAULT, facing

SUDDEN_DEATH = HouseRules(strikes=1)
LOWEST = Rank(3, 1)


def test_a_claim_that_cannot_be_a_lie_is_not_worth_calling():
    advice = advise(facing(LOWEST))
    assert (advice.ways_to_beat, advice.truth) == (34, 1)
    assert [option.move for option in advice.perfect] == [Roll()]
    assert advice.option(Call()).cost == pytest.approx(0.6467, abs=1e-4)


def test_the_same_claim_means_more_from_a_bot_that_never_lies_by_choice():
    advice = advise(facing(Rank(6, 1)), Level.EASY)
    assert (advice.truth, advice.truth_from_opponent) == pytest.approx((20 / 36, 1))


def test_a_hopeless_bluff_is_priced_against_the_truth():
    advice = advise(replace(facing(Rank(6, 3)), step=Step.CLAIM, dice=Rank(6, 5)))
    assert [option.move for option in advice.perfect] == [Claim(Rank(6, 5))]
    assert advice.option(Claim(Rank(6, 6))).cost == 1


@pytest.mark.parametrize("rules", VARIANTS, ids=file_name)
def test_whatever_was_claimed_the_perfect_choice_is_the_best_one(rules):
    for previous in STANDINGS:
        for claim in rules.legal_claims(previous):
            advice = advise(facing(claim, previous, rules))
            assert advice.perfect[0].value == pytest.approx(max(each.value for each in advice.options), abs=1e-4)


@pytest.mark.parametrize("change", [{"mover": 1}, {"seat": None}, {"seats": (SeatScore(),) * 3}])
def test_there_is_no_advice_out_of_turn_or_in_a_crowd(change):
    with pytest.raises(ValueError, match="two players"):
        advise(replace(facing(LOWEST), **change))


def test_a_game_thrown_away_is_no_bad_luck():
    call = Called(0, 1, LOWEST, LOWEST, loser=0, strikes=1)
    game = review(SUDDEN_DEATH, [Opened(1), Rolled(1, LOWEST), Claimed(1, LOWEST), call, WentOut(0), Won(1)], 0)
    (blunder,) = game.costliest
    assert (blunder.round, blunder.chosen.move, blunder.perfect.move) == (1, Call(), Roll())
    assert (game.won, game.cost, game.luck) == pytest.approx((False, 0.6467, 0.1467), abs=1e-4)


def test_a_game_cut_short_has_no_luck():
    opening = [Opened(0), Rolled(0, LOWEST), Claimed(0, LOWEST)]
    for events in (opening, [*opening, Resigned(0), Won(1)]):
        game = review(DEFAULT, events, 0)
        assert (len(game.decisions), game.luck) == (1, None)


def test_against_a_perfect_player_luck_evens_out_and_the_costs_explain_the_losses():
    chance, rules = Random(1), HouseRules(strikes=2)
    games = [play_game([Level.EASY, Level.PERFECT], rules, chance) for _ in range(600)]
    reviews = [review(rules, events, 0) for events in games]
    luck = [each.luck for each in reviews]
    assert abs(mean(luck)) < 2.5 * stdev(luck) / len(luck) ** 0.5 < mean(each.cost for each in reviews)
    assert all(review(rules, events, 1).costliest == [] for events in games[:50])


def test_a_review_names_the_worst_three_and_ignores_the_other_seats_dice():
    events = play_game([Level.EASY, Level.STEADY], HouseRules(strikes=10), Random(3))
    blanked = [Rolled(1, LOWEST) if isinstance(event, Rolled) and event.seat == 1 else event for event in events]
    game = review(HouseRules(strikes=10), events, 0)
    costs = sorted((each.cost for each in game.decisions if each.cost), reverse=True)
    assert len(costs) > 3
    assert [each.cost for each in game.costliest] == costs[:3]
    assert review(HouseRules(strikes=10), blanked, 0) == game
