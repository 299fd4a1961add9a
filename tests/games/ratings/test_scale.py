from random import Random
from statistics import mean

from games.bots.levels import Level
from games.bots.tournament import play_game
from games.engine.recap import Recap
from games.engine.rules import HouseRules
from games.ratings.scale import PRIOR, after_game


def season(seed, games_each):
    """Ten bots of each level meet at random tables of two to four. Returns each level's ratings."""
    chance, rules, levels = Random(seed), HouseRules(strikes=3), list(Level) * 10
    estimates = [PRIOR] * len(levels)
    for _ in range(games_each * len(levels) // 3):
        table = chance.sample(range(len(levels)), chance.randint(2, 4))
        places = Recap.of(rules, len(table), play_game([levels[each] for each in table], rules, chance)).places
        rated = after_game([estimates[each] for each in table], [places[seat] for seat in range(len(table))])
        for each, estimate in zip(table, rated, strict=True):
            estimates[each] = estimate
    return {level: [each.points for each in estimates[start::3]] for start, level in enumerate(Level)}


def in_order(weaker, stronger):
    return mean(low < high for low in weaker for high in stronger)


def test_ratings_put_the_three_bots_in_order():
    easy, steady, perfect = season(seed=0, games_each=50).values()
    assert mean(easy) < mean(steady) < mean(perfect)
    assert in_order(easy, perfect) > 0.8  # Chance would give a half.


def test_a_shared_place_is_a_draw():
    first, second, third = after_game([PRIOR] * 3, [1, 2, 2])
    assert first.mu > PRIOR.mu > second.mu == third.mu
