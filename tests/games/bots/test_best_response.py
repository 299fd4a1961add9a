"""The best possible opponent, worked out from the printed JSON and the rules alone. It imports nothing of the game."""

import json
from functools import cache
from io import StringIO

import pytest
from django.core.management import call_command

PLAIN = [f"{high}-{low}" for high in range(3, 7) for low in range(1, high)]
LADDER = [*PLAIN, *(f"{face}-{face}" for face in range(1, 7)), "2-1"]
CHANCE = {rank: (1 if rank[0] == rank[2] else 2) / 36 for rank in LADDER}
OPTIONS = [(), ("--ties",), ("--exact",), ("--ties", "--exact")]


def printed(options):
    output = StringIO()
    call_command("strategy", *options, stdout=output)
    return json.loads(output.getvalue())


def legal(standing, options):
    if standing == "open":
        return LADDER
    return LADDER[LADDER.index(standing) + ("--ties" not in options) :] or ["2-1"]


def best_round(table, options):
    """The opponent's best chance of winning a round that they open, and one that the bot opens."""
    order = {rank: place for place, rank in enumerate(LADDER)}

    def stands(claim, roll):
        return roll == claim if "--exact" in options else order[roll] >= order[claim]

    def we_roll(standing):
        def worth(roll, claim):
            called = table["call"][standing].get(claim, 0)
            return called * stands(claim, roll) + (1 - called) * theirs[claim]

        return sum(CHANCE[roll] * max(worth(roll, claim) for claim in legal(standing, options)) for roll in LADDER)

    def bot_rolls(standing):
        total = 0
        for claim in legal(standing, options):
            made = {roll: CHANCE[roll] * table["claim"][standing][roll].get(claim, 0) for roll in LADDER}
            lies = sum(chance for roll, chance in made.items() if not stands(claim, roll))
            total += max(lies, sum(made.values()) * ours[claim])
        return total

    # A repeated claim feeds back on itself. Coming down from certain victory can only flatter the opponent.
    ours, theirs = dict.fromkeys(LADDER, 1.0), dict.fromkeys(LADDER, 1.0)
    for standing in reversed(["open", *LADDER]):
        for _ in range(500):
            before = ours.get(standing)
            theirs[standing] = bot_rolls(standing)
            ours[standing] = we_roll(standing)
            if before is not None and abs(before - ours[standing]) < 1e-12:
                break
    return ours["open"], theirs["open"]


def best_games(table, options):
    """The opponent's best chance of winning a game of 1 to 10 strikes, with the first opener drawn at random."""
    opening, answering = best_round(table, options)

    @cache
    def game(own_left, bots_left, we_open):
        if not (own_left and bots_left):
            return float(own_left > 0)
        # A right caller opens, and so does a claimant who was wrongly called: the winner, either way.
        won, lost = game(own_left, bots_left - 1, True), game(own_left - 1, bots_left, False)
        assert won >= lost, "Throwing a round would pay, so playing each round to win is not the best response"
        return lost + (won - lost) * (opening if we_open else answering)

    return [(game(strikes, strikes, True) + game(strikes, strikes, False)) / 2 for strikes in range(1, 11)]


@pytest.mark.parametrize("options", OPTIONS, ids=" ".join)
def test_no_opponent_wins_more_than_half_of_games(options):
    assert best_games(printed(options), options) == pytest.approx([0.5] * 10, abs=1e-6)


@pytest.mark.parametrize(("options", "value"), [((), 0.6467), (("--ties",), 0.6164)])
def test_the_opener_has_the_known_edge(options, value):
    assert best_round(printed(options), options)[0] == pytest.approx(value, abs=5e-5)


def test_one_wrong_entry_would_be_found_and_punished():
    table = printed(())
    table["call"]["open"]["6-1"] -= 0.01
    assert min(best_games(table, ())) > 0.5001


@pytest.mark.parametrize("options", OPTIONS, ids=" ".join)
def test_every_position_has_a_legal_answer(options):
    table = printed(options)
    assert list(table) == ["claim", "call"]
    for standing in ("open", *LADDER):
        assert list(table["call"][standing]) == legal(standing, options)
        assert all(0 <= chance <= 1 for chance in table["call"][standing].values())
        for roll in LADDER:
            mix = table["claim"][standing][roll]
            assert set(mix) <= set(legal(standing, options))
            assert min(mix.values()) > 0
            assert sum(mix.values()) == pytest.approx(1, abs=1e-8)
