from dataclasses import replace
from datetime import UTC, datetime, time, timedelta
from itertools import combinations
from random import Random
from zoneinfo import ZoneInfo

import pytest

from games.clock.schedule import DAY, Schedule
from games.matchmaking.pairing import HOUR, Plan, Seeker, plan
from tests.programs.simulation import pool

NOW, MINUTE = datetime(2027, 2, 1, 12, tzinfo=UTC), timedelta(minutes=1)
PATIENCE = 10 * MINUTE
LONDON, BERLIN, AUCKLAND = (
    Schedule(ZoneInfo(zone), (time(19), time(9))) for zone in ("Europe/London", "Europe/Berlin", "Pacific/Auckland")
)


def seeker(number, minutes=0, schedule=LONDON, **facts):
    return replace(Seeker(number, NOW - minutes * MINUTE, NOW - minutes * MINUTE, schedule), **facts)


def tables(*seekers, now=NOW):
    return [set(table) for table in plan(seekers, now, PATIENCE).tables]


def asked(*seekers, now=NOW):
    return set(plan(seekers, now, PATIENCE).ask)


@pytest.mark.parametrize("others", [1, 2])
def test_two_or_three_wait_from_the_moment_when_two_could_play(others):
    seekers = [seeker(0, 30), seeker(1, 9), seeker(2)][: others + 1]
    assert tables(*seekers) == []
    assert tables(*seekers, now=NOW + MINUTE) == [set(range(others + 1))]


def test_four_go_at_once():
    assert tables(*map(seeker, range(4))) == [{0, 1, 2, 3}]


def test_two_go_early_if_waiting_would_mean_asking_one_of_them():
    assert tables(seeker(0, 58), seeker(1)) == [{0, 1}]


@pytest.mark.parametrize(
    ("better", "worse"),
    [
        ({"reliability": 0.8}, {"schedule": BERLIN}),
        ({"rating": 30}, {"reliability": 0.8}),
        ({"rating": 26}, {"rating": 30}),
    ],
)
def test_hours_count_before_reliability_and_reliability_before_rating(better, worse):
    assert tables(seeker(0, 3), seeker(1), seeker(2), seeker(3, 1, **worse), seeker(4, **better)) == [{0, 1, 2, 4}]


@pytest.mark.parametrize("odd", [{"schedule": AUCKLAND}, {"rating": 50}, {"reliability": 0.5}])
def test_someone_unlike_the_rest_is_passed_over_only_at_first(odd):
    newcomers = [seeker(number) for number in (1, 2, 3)]
    assert tables(seeker(0, 5, **odd), *newcomers) == []
    assert tables(seeker(0, 50, **odd), *newcomers) == [{0, 1, 2, 3}]


def test_a_crowd_of_people_to_avoid_does_not_hide_the_one_other():
    everyone = frozenset(range(42))
    crowd = [seeker(number, 20, rating=number, avoids=everyone) for number in range(1, 41)]
    assert tables(seeker(0, 30, rating=20.5), *crowd, seeker(41, 20, rating=41)) == [{0, 41}]


def test_the_unreliable_wait_longer_and_meet_each_other():
    seekers = [seeker(0, 10), seeker(1, 10), seeker(2, 10, reliability=0.1), seeker(3, 10, reliability=0.4)]
    assert tables(*seekers) == [{0, 1}]
    assert tables(*seekers, now=NOW + 20 * MINUTE) == [{2, 3}, {0, 1}]


def test_a_lone_unreliable_seeker_joins_the_others_in_the_end():
    assert tables(seeker(0, 119, reliability=0, heard_at=NOW), seeker(1, 20)) == []
    assert tables(seeker(0, 120, reliability=0, heard_at=NOW), seeker(1, 20)) == [{0, 1}]


def test_nobody_is_asked_without_a_table_in_prospect():
    assert asked(seeker(0, 61), seeker(1)) == {0}
    assert asked(seeker(0, 61)) == set()
    assert asked(seeker(0, 61), seeker(1, avoids=frozenset({0}))) == set()
    assert asked(seeker(0, 61), seeker(1, 600, asked_at=NOW - 4 * HOUR, unanswered=1)) == set()


def test_silence_is_asked_again_after_a_day_and_then_left_alone():
    assert asked(seeker(0, 5000, asked_at=NOW - DAY + MINUTE, unanswered=1), seeker(1)) == set()
    assert asked(seeker(0, 5000, asked_at=NOW - DAY, unanswered=1), seeker(1)) == {0}
    assert asked(seeker(0, 5000, asked_at=NOW - DAY, unanswered=2), seeker(1)) == set()


def test_silence_holds_nobody_up():
    assert tables(seeker(0, 90, asked_at=NOW - MINUTE, unanswered=1), seeker(1, 10), seeker(2, 10)) == [{1, 2}]


def test_two_who_are_never_awake_together_each_say_ok_in_their_own_day():
    ann, bo, evening = seeker(0, 120), seeker(1, 600, AUCKLAND), NOW + 9 * HOUR
    assert plan([ann, bo], NOW, PATIENCE) == Plan(ask=(0,))
    ann = replace(ann, asked_at=NOW, heard_at=NOW + MINUTE)
    assert plan([ann, bo], evening, PATIENCE) == Plan(ask=(1,))
    bo = replace(bo, asked_at=evening, heard_at=evening + 5 * HOUR)
    assert tables(ann, bo, now=bo.heard_at) == [{0, 1}]


@pytest.mark.parametrize("seed", range(40))
def test_any_pool_is_planned_soundly_in_whatever_order_it_is_given(seed):
    chance = Random(seed)
    size = chance.randrange(60)
    seekers = [
        replace(
            pool.stranger(number, NOW - chance.randrange(100) * MINUTE, chance.choice(pool.SCHEDULES), chance),
            avoids=frozenset(chance.sample(range(size), size // 5)),
        )
        for number in range(size)
    ]
    decided = plan(seekers, NOW, PATIENCE)
    assert decided == plan(chance.sample(seekers, size), NOW, PATIENCE)
    seated = [number for table in decided.tables for number in table]
    assert len({*seated, *decided.ask}) == len(seated) + len(decided.ask)
    assert all(NOW - seekers[number].heard_at <= HOUR for number in seated)
    for table in decided.tables:
        assert 2 <= len(table) <= 4
        assert not any(a in seekers[b].avoids or b in seekers[a].avoids for a, b in combinations(table, 2))
    for number in decided.ask:
        assert NOW - seekers[number].heard_at > HOUR
        assert not seekers[number].schedule.is_quiet(NOW)


def test_at_fifty_arrivals_a_day_most_are_seated_within_two_waking_hours():
    assert pool.within_two_waking_hours(pool.simulate(rate=50, days=5, seed=0)) >= pool.SHARE_REQUIRED
