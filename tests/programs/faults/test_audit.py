"""The audit of matchmaking and leagues passes a true record, and names what is wrong with a false one."""

from collections import Counter
from types import SimpleNamespace as Row

import pytest

from games.engine.events import Called, TimedOut, WentOut, Won
from games.engine.ranks import Rank
from games.engine.records import dump_event
from tests.programs.faults.audit import leagues, matching
from tests.programs.faults.audit.evidence import Game

NAMES = ("Ann", "Bo", "Cy")
BO_CATCHES_ANN = Called(1, 0, Rank.parse("6-6"), Rank.parse("3-1"), 0, 1)


def game(number, names, *events):
    rows = [Row(number=at, record=dump_event(event), at=at) for at, event in enumerate(events)]
    return Game(Row(id=number, strikes=1, last_moment=1, is_matched=True), list(names), rows)


@pytest.fixture
def season():
    """Ann goes out of the one round, then Bo. Bo wins the final."""
    first = game(1, NAMES, BO_CATCHES_ANN, WentOut(0), TimedOut(1, 1), WentOut(1), Won(2))
    lines = (("Cy", 1, 12, 1), ("Bo", 2, 6, 0), ("Ann", 3, 0, 0))
    return Row(
        plan=Row(members=3),
        figures=Counter(),
        players=dict(enumerate(NAMES)),
        games=[first, game(2, NAMES, Won(1))],
        members=[Row(id=at, player_id=at, name=name, status="playing") for at, name in enumerate(NAMES)],
        seasons=[Row(champion_id=1)],
        rounds=[Row(id=number, number=number, is_final=number == 2) for number in (1, 2)],
        fixtures=[Row(round_id=number, table_id=number) for number in (1, 2)],
        entries=[],
        standings=[dict(zip(("name", "rank", "points", "wins"), line, strict=True)) for line in lines],
    )


def test_a_true_season_passes(season):
    assert [*leagues.seated_once_a_round(season), *leagues.match_a_recount(season)] == []


def test_a_seat_and_a_bye_in_one_round_are_found(season):
    season.entries.append(Row(round_id=1, member_id=0, fixture_id=None))
    assert list(leagues.seated_once_a_round(season)) == ["Ann is in round 1 2 times"]


def test_a_member_with_no_seat_is_found(season):
    season.games[0].addresses.pop()
    assert list(leagues.seated_once_a_round(season)) == ["Cy is in round 1 0 times"]


def test_wrong_points_and_a_wrong_champion_are_found(season):
    season.standings[1]["points"], season.seasons[0].champion_id = 12, 2
    assert list(leagues.match_a_recount(season)) == [
        "Bo's rank, points and wins are (2, 12, 0), not (2, 6, 0)",
        "the final's winner is not the champion",
    ]


@pytest.mark.parametrize(
    ("tables", "waiting", "breaches"),
    [
        ([NAMES[:2]], ["Cy"], []),
        ([NAMES[:2]], [], ["Cy has 0 matched seats and 0 places in the pool"]),
        ([NAMES[:2], NAMES[1:]], [], ["Bo has 2 matched seats and 0 places in the pool"]),
        ([], list(NAMES), ["3 seekers were left waiting"]),
    ],
)
def test_each_seeker_is_seated_once_or_waits_alone(tables, waiting, breaches):
    asked = [Row(source=name, text="PLAY") for name in NAMES]
    games = [game(number, names) for number, names in enumerate(tables)]
    assert list(matching.seated_once(Row(games=games, messages=asked, waiting=waiting, figures=Counter()))) == breaches
