from collections import Counter
from itertools import combinations, combinations_with_replacement
from random import Random

import pytest

from games.leagues.pairing import pair
from games.leagues.standings import BYE, points_for


def pairs(tables):
    return [frozenset(both) for table in tables for both in combinations(table, 2)]


@pytest.mark.parametrize("size", [*range(2, 14), 199, 200])
def test_everyone_sits_beside_their_neighbours_at_the_fewest_and_most_even_tables(size):
    tables = pair(range(size), {}, set())
    assert [member for table in tables for member in table] == list(range(size))
    assert len(tables) == -(-size // 4)
    assert max(map(len, tables)) - min(map(len, tables)) <= 1


@pytest.mark.parametrize(("size", "rounds"), [(9, 2), (16, 2), (24, 3), (40, 4), (200, 4)])
def test_nobody_meets_twice_while_there_is_room(size, rounds):
    chance, met = Random(size), Counter()
    for _ in range(rounds):
        met.update(pairs(pair(chance.sample(range(size), size), met, set())))
    assert set(met.values()) == {1}


def test_a_block_outweighs_any_number_of_repeats():
    met = dict.fromkeys(pairs([range(8)]), 19) | {frozenset((0, 1)): 0}
    assert frozenset((0, 1)) not in pairs(pair(range(8), met, {frozenset((0, 1))}))


def test_a_block_among_four_makes_two_tables_and_no_bye():
    assert sorted(map(sorted, pair(range(4), {}, {frozenset((0, 1))}))) == [[0, 2], [1, 3]]


@pytest.mark.parametrize("seed", range(5))
def test_blocks_hold_and_a_bye_is_only_for_someone_with_no_place_to_sit(seed):
    chance = Random(seed)
    for _ in range(60):
        size, share = chance.randint(0, 14), chance.choice((0.05, 0.3, 0.8))
        blocked = {both for both in pairs([range(size)]) if chance.random() < share}
        met = {both: chance.randint(0, 2) for both in pairs([range(size)])}
        tables = pair(chance.sample(range(size), size), met, blocked)
        placed = [member for table in tables for member in table]
        assert len(placed) == len(set(placed))
        assert all(2 <= len(table) <= 4 for table in tables)
        assert not blocked.intersection(pairs(tables))
        byes = set(range(size)) - set(placed)
        assert blocked.issuperset(pairs([byes]))
        assert all(blocked.intersection(pairs([[bye, *table]])) for bye in byes for table in tables)


@pytest.mark.parametrize("points", [[12, 0], [12, 6, 0], [12, 8, 4, 0]])
def test_points_go_by_finishing_order(points):
    places = list(range(1, len(points) + 1))
    assert [points_for(place, places) for place in places] == points


@pytest.mark.parametrize("size", [2, 3, 4])
def test_every_table_is_worth_a_bye_on_average_whatever_its_ties(size):
    for places in combinations_with_replacement(range(1, size + 1), size):
        assert sum(points_for(place, places) for place in places) == BYE * size
