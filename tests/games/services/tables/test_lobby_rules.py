"""SET and its form, and the forecast that a lobby gives."""

from datetime import time, timedelta
from random import Random

import pytest

from games.clock import game_length
from games.engine.rules import HouseRules
from games.services.sitting import Sitting
from games.services.tables import forecast
from games.services.tables.rule_changes import terms_of
from notifications import timeline
from notifications.wording import phrase
from tests.support.table_visits import Visitor

HOUR, DAY = timedelta(hours=1), timedelta(days=1)


@pytest.fixture
def people(club, settings):
    settings.MIA_QUIET_HOURS = (time(21), time(8))
    return [club.phone(name) for name in ("Ann", "Bo", "Cy", "Dee")]


def seen_on(page):
    return page.find("[name=seen]")[0].attributes["value"]


@pytest.mark.parametrize(
    ("command", "terms"),
    [
        ("SET 4 strikes", (HouseRules(4, ties=True), 2 * HOUR, None, 4, None)),
        ("SET 6h exact", (HouseRules(3, ties=True, exact=True), 6 * HOUR, None, 4, None)),
        ("SET quick", (HouseRules(2, ties=True), HOUR, None, 4, None)),
        ("SET ties off", (HouseRules(3), 2 * HOUR, None, 4, None)),
        ("SET ends 2 days", (HouseRules(3, ties=True), 2 * HOUR, 2 * DAY, None, None)),
        ("SET ends off", (HouseRules(3, ties=True), 2 * HOUR, None, None, None)),
    ],
)
def test_set_changes_only_what_it_names(club, people, command, terms):
    ann, bo, *_ = people
    game = club.lobby(ann, bo, options="3 strikes 2h ties ends Friday")
    assert ann.send(command).startswith("New rules")
    assert terms_of(game.table) == terms
    assert bo.last.startswith("Ann changed the rules")


@pytest.mark.parametrize(
    ("command", "answer"),
    [
        ("SET 11 strikes ties", "Try SET 3 strikes"),
        ("SET 2 strikes 1 minute", "Try SET 2h"),
        ("SET 2 strikes ends 90 days", "A game can end after"),
        ("SET ties ties off", "both on and off"),
        ("SET ends Friday ends off", "both on and off"),
        ("SET 5 strikes", "No change"),
    ],
)
def test_a_set_that_comes_to_nothing_tells_only_the_host(club, people, command, answer):
    ann, bo, *_ = people
    game = club.lobby(ann, bo)
    before = terms_of(game.table), len(bo.inbox)
    assert answer in ann.send(command)
    assert (terms_of(game.table), len(bo.inbox)) == before


def test_only_the_host_of_a_lobby_sets_its_rules(club, people):
    ann, bo, *_ = people
    game = club.lobby(ann, bo)
    assert "Only the host" in bo.send("SET 1 strike")
    assert "Only the host" in Visitor(game, bo).do("shorten").text
    ann.send("BEGIN")
    assert "already begun" in ann.send("SET 1 strike")
    assert terms_of(game.table) == (HouseRules(), 12 * HOUR, None, None, None)


def test_the_form_changes_the_rules_and_keeps_lengths_that_it_does_not_list(club, people):
    ann, bo, *_ = people
    game = club.lobby(ann, bo, options="7h ties ends 5 days")
    host = Visitor(game, ann)
    assert [each.text() for each in host.find("#rule-turn [selected], #rule-ends [selected]")] == [
        "7 hours",
        "After 5 days",
    ]
    assert not Visitor(game, bo).find("#set-rules")
    host.do("rules", seen=seen_on(host), strikes="2", turn="same", ends="same", exact="on")
    assert terms_of(game.table) == (HouseRules(2, exact=True), 7 * HOUR, 5 * DAY, None, None)
    host.do("rules", seen=seen_on(host), strikes="2", turn="60", ends="")
    assert terms_of(game.table) == (HouseRules(2), HOUR, None, None, None)
    club.work()
    assert "2 strikes, 1 hour a turn." in bo.last


def test_a_stale_or_mangled_form_changes_nothing(club, people):
    game = club.lobby(ann := people[0])
    host = Visitor(game, ann)
    stale = seen_on(host)
    ann.send("SET ties")
    assert "nothing was saved" in host.do("rules", seen=stale, strikes="2", turn="same", ends="same").text
    host.do("rules", seen=seen_on(host), strikes="2", turn="1", ends="same")
    assert terms_of(game.table) == (HouseRules(ties=True), 12 * HOUR, None, None, None)


def test_a_long_game_is_shortened_from_the_page(club, people):
    game = club.lobby(*people)
    host = Visitor(game, people[0])
    assert "over a week. The host can shorten it with SET ends 7 days" in Visitor(game).read("#forecast")
    assert host.find("#shorten")
    host.do("shorten")
    assert game.table.ends_after == 7 * DAY
    assert "closing time is likely to decide it, in about 7 days" in host.read("#forecast")
    assert not host.find("#shorten")


def test_a_distant_closing_time_is_still_a_long_game(club, people):
    club.lobby(*people, options="10 strikes ends 14 days")
    assert "about 2 weeks. That is over a week" in people[-1].last


def test_a_letter_queued_with_only_a_length_is_still_worded():
    table = {"code": "KRTZM", "strikes": 2, "turn_seconds": 3600, "house_rules": [], "likely_seconds": 7200}
    assert "about 2 hours" in str(phrase("lobby.seated", names=["Ann", "Bo"], host="Ann", url="", table=table))


def test_an_invitation_promises_no_length(club, people):
    club.lobby(*people)
    eve = club.mailbox("Eve")
    people[0].send(f"INVITE {eve.address}")
    assert "5 strikes, 12 hours a turn.\n" in eve.last


def test_the_forecast_learns_from_people_and_not_from_bots_or_nights(
    club, people, monkeypatch, django_assert_num_queries
):
    ann, bo, cy, dee = people
    game, choices = club.lobby(ann, bo), Random(1)
    ann.send("BOT")
    ann.send("BEGIN")
    lobby = Sitting.of(club.lobby(cy, dee).table)
    monkeypatch.setattr(game_length, "ENOUGH_REPLIES", 12)
    club.wait(hours=10, minutes=55)
    for _ in range(12):  # The second of these turns runs through the night.
        game.take_turn(choices)
        club.traveller.move_to(ann.player.schedule().after(timeline.now(), timedelta(minutes=10)))
    with django_assert_num_queries(3):
        after = forecast.likely_length(lobby)
        forecast.likely_length(lobby)
    replies = forecast.recent_replies(timeline.now().replace(minute=0))
    assert replies == {12 * HOUR: [timedelta(hours=10, minutes=55), *[timedelta(minutes=10)] * 11]}
    lobby.table.turn_length = 7 * DAY  # No table with a clock like this has played, so the assumed pace holds.
    assert after < 0.7 * forecast.likely_length(lobby)
