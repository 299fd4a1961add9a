from collections import Counter
from datetime import timedelta
from itertools import permutations

import pytest

from games.engine.events import Closed
from games.leagues import standings
from games.leagues.models import Fixture, League, Round
from games.models import Result
from notifications.sending import Verdict
from tests.support.leagues import found, live_games


def test_a_round_begins_at_its_time_and_ends_at_its_last_moment_with_texts_failing(club):
    organiser, code, members = found(club, 3, "ends 2 days, 2 rounds")
    assert "Fri 7pm" in organiser.send(f"{code} BEGIN Friday 7pm")
    club.wait(days=4, hours=9)
    (game,) = live_games(club)
    assert game.table.url in members[0].last
    assert "/l/" in members[0].send("STANDINGS")
    assert "no joining" in organiser.send(f"JOIN {game.table.code}")
    club.provider.refusing["sms"] = Verdict.RETRY
    game.mover.send("65")
    club.wait(days=3)
    assert game.table.finished_at == Round.objects.get().last_moment
    assert any(isinstance(event, Closed) for event in game.table.history())
    assert game.table.clock.cutoff == game.table.last_moment
    assert "no rematch" in (club.provider.refusing.clear() or members[0].send("REMATCH"))


@pytest.mark.slow
def test_a_season_of_24_ends_on_time_and_matches_a_separate_count(club):
    organiser, code, members = found(club, 24, "1 strike 4 rounds")
    organiser.send(f"{code} BEGIN")
    club.sweep()
    for week in range(5):
        for game in live_games(club):
            game.play_out(seed=week, one_message=True)
        if week == 0:
            members[0].send("LEAGUE LEAVE")
            members[1].send("LEAGUE SKIP")
            members[2].send("STOP")
        if week == 1:
            club.phone("Late").send(f"JOIN {code} Late")
        club.wait(days=7)
    season, counted = League.objects.get().season, Counter()
    assert [each.began_at - season.began_at for each in season.rounds.order_by("number")] == [
        timedelta(weeks=week) for week in range(5)
    ]
    assert [each.entries.count() for each in season.rounds.order_by("number")] == [24, 21, 23, 23, 4]
    assert all(each.ended_at <= each.last_moment for each in season.rounds.all())
    for fixture in Fixture.objects.filter(round__is_final=False):
        results = list(Result.objects.filter(seat__table=fixture.table))
        for one, other in permutations(results, 2):
            counted[one.seat.name] += ((one.place < other.place) + (one.place <= other.place)) * 6 / (len(results) - 1)
    assert {line.name: line.points for line in standings.of(season).lines} == counted
    assert f"{season.champion.name} is champion" in organiser.last
    assert "begins now" in organiser.send(f"{code} BEGIN")
