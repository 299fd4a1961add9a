import json
from io import StringIO

import pytest
from django.core.management import call_command

from games.bots.odds import THROWS
from games.bots.solution import VARIANTS, Solution, file_name, solution
from games.bots.strategy import STANDINGS, Strategy, key_of, showings
from games.engine.ranks import RANKS, Rank


@pytest.fixture(scope="module")
def fresh(tmp_path_factory):
    folder = tmp_path_factory.mktemp("tables")
    call_command("solve", into=folder, stdout=StringIO())
    return folder


def test_a_fresh_solve_is_an_equilibrium_with_the_shipped_values(fresh):
    for rules in VARIANTS:
        record, shipped = json.loads((fresh / file_name(rules)).read_text()), solution(rules).values
        solved = Solution(Strategy.load(rules, record), shipped)
        for standing in STANDINGS:
            seen = showings(rules, solved.strategy.claims[standing]).items()
            floor = sum(min(shown.true, shown.made * (1 - shipped[claim])) for claim, shown in seen)
            ceiling = sum(
                chance * max(solved.claim_value(standing, dice, claim) for claim in rules.legal_claims(standing))
                for dice, chance in THROWS.items()
            )
            assert [record["value"][key_of(standing)], floor, ceiling] == pytest.approx(
                [shipped[standing]] * 3, abs=1e-6
            )


@pytest.mark.parametrize("rules", VARIANTS, ids=file_name)
def test_a_good_roll_is_claimed_as_it_is(rules):
    claims = solution(rules).strategy.claims
    for standing in STANDINGS:
        for dice in rules.legal_claims(standing):
            assert dice < Rank(6, 1) or claims[standing][dice] == {dice: 1}


@pytest.mark.parametrize("rules", VARIANTS, ids=file_name)
def test_a_timid_opening_is_rolled_over_and_a_repeated_mia_is_called(rules):
    calls = solution(rules).strategy.calls
    assert [calls[None][claim] for claim in RANKS[:4]] == [0, 0, 0, 0]
    assert calls[RANKS[-1]] == {RANKS[-1]: 1}
