from datetime import UTC, datetime, time, timedelta
from zoneinfo import ZoneInfo

import pytest
from django.utils import timezone

from games.clock.closing_time import LAST_ROUND, on_weekday
from games.commands.grammar import read_line
from games.commands.language import load
from games.engine.events import Called, TimedOut
from games.engine.moves import Call, Claim
from games.engine.state import Step
from games.engine.view import View
from games.models import Table
from notifications.models import Channel
from notifications.sending import Verdict
from tests.programs.simulation import game as simulation
from tests.programs.simulation.habits import NIGHT, Company, Scenario
from tests.support.table_visits import Visitor

NEW_YORK = ZoneInfo("America/New_York")


@pytest.fixture
def ann(club):
    return club.phone("Ann")


@pytest.fixture
def bo(club):
    return club.phone("Bo")


def happened(game, kind):
    return [event for event in game.table.history() if isinstance(event, kind)]


def told(person, words):
    return [message for message in person.inbox if words in message.text]


@pytest.mark.parametrize(
    ("start", "closes"),
    [
        ((2, 1, 10, 0), (2, 5)),
        ((2, 5, 19, 45), (2, 5)),
        ((2, 5, 19, 50), (2, 12)),
        ((3, 13, 23, 55), (3, 19)),  # The clocks go forward in between.
    ],
)
def test_friday_is_the_first_friday_evening_that_leaves_time_to_play(start, closes):
    began = datetime(2027, *start, tzinfo=NEW_YORK).astimezone(UTC)
    assert on_weekday(4, NEW_YORK, began) == datetime(2027, *closes, 20, tzinfo=NEW_YORK)


@pytest.mark.parametrize("length", ["14 minutes", "31 days"])
def test_a_closing_time_out_of_bounds_opens_no_table(ann, length):
    assert "15 minutes to 30 days" in ann.arrive().send(f"NEW ends {length}")
    assert not Table.objects.exists()


def test_a_length_counts_from_the_start_and_a_weekday_is_the_hosts(club, ann, bo):
    counted = club.lobby(ann, bo, options="ends 7 days")
    club.wait(hours=5)
    ann.send("BEGIN")
    assert counted.table.ends_at == timezone.now() + timedelta(days=7)
    assert ann.inbox[-1].segments == 1
    bo.send("ZONE London")
    assert club.game(bo, ann, options="ends Monday").table.ends_at == datetime(2027, 2, 8, 20, tzinfo=UTC)


def test_a_leader_who_sits_on_the_last_move_takes_a_strike_and_the_rematch_closes_too(club, ann, bo):
    game = club.game(ann, bo, options="ends 2 hours")
    club.wait(hours=2)
    assert game.state.closing
    club.wait(hours=11)
    assert (game.strikes, game.state.winner) == ([1, 0], 1)
    assert len(told(ann, "Closing time is Mon 12pm")) == len(told(ann, "Time is nearly up")) == 1
    ann.send("REMATCH")
    bo.send("REMATCH")
    assert Table.objects.latest("pk").ends_at == timezone.now() + timedelta(hours=2)


def test_the_notice_waits_for_morning_and_is_dropped_if_that_is_too_late(club, ann, bo):
    ann.arrive().send("QUIET 12pm-1:30pm")
    bo.arrive().send("QUIET 12pm-3pm")
    club.game(ann, bo, options="ends 4 hours")
    club.wait(hours=8)
    assert [message.at.astimezone(NEW_YORK).time() for message in told(ann, "Closing time is")] == [time(13, 30)]
    assert not told(bo, "Closing time is")


@pytest.mark.parametrize("hours_before_leaving", [0, 3])
def test_a_bot_plays_the_last_round_for_players_who_are_away(club, ann, bo, hours_before_leaving):
    game = club.game(ann, bo, options="ends 2 hours")
    club.wait(hours=hours_before_leaving)
    for person in (bo, ann):
        assert "a bot plays" in person.send("AWAY 7 days")
    club.wait(hours=3 - hours_before_leaving)
    assert game.table.is_finished
    assert (len(happened(game, Called)), happened(game, TimedOut)) == (1, [])
    assert not game.table.seats.filter(held_by_bot=True).exists()


def test_a_quiet_weekend_neither_holds_the_game_up_nor_is_disturbed(club, ann, bo):
    for person in (ann, bo):
        person.arrive().send("QUIET weekends")
    game = club.game(ann, bo, options="7 days a turn ends Saturday")
    club.wait(days=6)
    assert (game.table.finished_at, happened(game, TimedOut)) == (game.table.ends_at, [])
    assert all(message.at.astimezone(NEW_YORK).weekday() < 5 for message in club.provider.sent)


def test_someone_who_answers_on_their_quiet_weekend_finishes_their_own_turn(club, ann, bo):
    bo.arrive().send("QUIET weekends")
    game = club.game(ann, bo, options="7 days a turn ends Friday")
    ann.send("31")
    club.wait(days=5)
    assert "You rolled" in bo.send("ROLL")
    assert (game.state.closing, game.state.mover, game.state.step) == (True, 1, Step.CLAIM)


def test_bots_play_out_a_last_round_that_drags_on_and_no_deadline_promised_more(club, ann, bo):
    game = club.game(ann, bo, options="7 days a turn ends 2 hours")
    assert "by Wed 12am" in ann.last
    club.wait(days=2)
    assert game.table.finished_at == game.table.ends_at + LAST_ROUND
    assert (len(happened(game, Called)), happened(game, TimedOut)) == (1, [])
    assert told(bo, "bots played it out")


@pytest.mark.parametrize(("bedtime", "strikes"), [("11:55pm", 0), ("11pm", 1)])
def test_the_last_round_is_void_if_we_failed_to_prompt_someone_who_was_awake(club, ann, bo, bedtime, strikes):
    bo.arrive().send(f"QUIET {bedtime}-8am")
    game = club.game(ann, bo, options="7 days a turn ends 2 hours")
    club.wait(hours=37, minutes=50)
    club.provider.refusing[Channel.SMS] = Verdict.LOCKED_OUT
    ann.send("31")
    club.wait(minutes=10)
    assert (game.table.is_finished, sum(game.strikes)) == (True, strikes)


@pytest.mark.parametrize("hours_played", [1, 3])
def test_an_outage_over_the_closing_time_or_in_the_last_round_is_given_back(club, ann, bo, hours_played):
    game = club.game(ann, bo, options="ends 2 hours")
    planned = game.table.ends_at
    club.wait(hours=hours_played)
    club.go_down(days=3)
    club.sweep()
    assert (game.table.ends_at, game.table.is_playing) == (planned + timedelta(days=3), True)
    assert game.state.closing == (hours_played == 3)
    assert bool(told(bo, "Closing time is Thu 12pm")) == (hours_played == 1)


def test_the_page_and_its_json_follow_the_closing_time(club, ann, bo):
    game = club.lobby(ann, bo, options="ends 2 hours")
    visitor = Visitor(game, bo)
    assert "ends after 2 hours" in visitor.read("#closing-time")
    ann.send("BEGIN")
    assert "closes Mon 12pm" in visitor.read("#closing-time")
    club.wait(hours=2)
    assert "This round is the last" in visitor.read("#closing-time")
    data = visitor.client.get(f"/t/{game.table.slug}.json").json()
    assert (data["ends_at"], data["last_round"]) == ("2027-02-01T17:00:00Z", True)
    assert data["rules"]["ends_after_seconds"] == 7200


@pytest.mark.parametrize(("choice", "stored"), [("on-0", (None, 0)), ("after-168h", (timedelta(days=7), None))])
def test_the_form_opens_a_table_with_a_closing_time(club, ann, bo, choice, stored):
    Visitor(club.lobby(ann, bo), ann).client.post("/me/", {"strikes": 5, "ends": choice})
    assert Table.objects.values_list("ends_after", "ends_on").latest("pk") == stored


def test_simulated_games_all_end_within_two_days_of_closing():
    scenario = Scenario()
    games = [simulation.play(scenario, seed) for seed in range(200)]
    assert all(game.winner is not None and game.length <= scenario.ends + timedelta(days=2) for game in games)


@pytest.mark.parametrize("seed", [0, 1])
def test_the_simulated_players_finish_as_soon_through_the_whole_product(club, settings, seed):
    settings.MIA_QUIET_HOURS = NIGHT
    company = Company(Scenario(), seed)
    club.traveller.move_to(company.start)
    people = [club.phone(name).arrive() for name in ("Ann", "Bo", "Cy", "Di", "Ed", "Flo")]
    for person, zone in zip(people, company.zones, strict=True):
        person.send(f"ZONE {zone}")
    game, reply = club.game(*people, options="ends 7 days"), ""
    latest = game.table.ends_at + timedelta(days=2)
    while (table := game.table).is_playing and (now := timezone.now()) < latest:
        state = table.state
        reply_at = company.replies_at(state.mover, now, has_just_rolled=reply == "ROLL") or latest
        reply = ""
        while game.table.is_playing and game.state.turn == state.turn and timezone.now() < reply_at:
            club.wait(seconds=max((min(reply_at, game.table.due_at) - timezone.now()).total_seconds(), 1))
        if game.table.is_playing and game.state.turn == state.turn:
            move = company.move(View.of(state, state.mover))
            reply = move.rank.digits if isinstance(move, Claim) else "CALL" if isinstance(move, Call) else "ROLL"
            people[state.mover].send(reply)
    assert game.state.winner is not None
    assert game.table.ends_at <= game.table.finished_at <= latest
    assert len(happened(game, Called)) > 3


@pytest.mark.parametrize(
    ("language", "words", "at"),
    [
        ("en", "NEW ends Friday 5pm", time(17)),
        ("en", "NEW ends on Friday at 5 3 strikes", time(17)),
        ("en", "NEW ends 9:30am Friday", time(9, 30)),
        ("en", "NEW ends Friday 05:00", time(5)),
        ("en", "NEW ends Friday noon", time(12)),
        ("en", "NEW ends Friday at midnight", time(0)),
        ("en", "NEW ends Friday 12h", None),
        ("en", "NEW ends Friday 3 strikes", None),
        ("de", "NEU endet Freitag 17 Uhr", time(17)),
        ("de", "NEU endet am Freitag um 17:30", time(17, 30)),
        ("es", "NUEVA termina el viernes a las 5 de la tarde", time(17)),
    ],
)
def test_a_weekday_may_have_a_time(language, words, at):
    command = read_line(words, load(language)).command
    assert (command.ends_on, command.ends_time) == (4, at)


def test_a_game_closes_at_the_time_asked_for_until_another_ending_replaces_it(club, ann, bo):
    game = club.lobby(ann, bo, options="ends Friday 9am")
    assert "Nothing changed" in ann.send("SET ends Friday 25pm")
    assert "ends on Friday evening" in ann.send("SET ends Friday")
    assert "ends on Friday at 5pm" in ann.send("SET ends Friday 5pm")
    ann.send("BEGIN")
    assert f"{game.table.ends_at.astimezone(NEW_YORK):%a %H:%M}" == "Fri 17:00"
