"""What a filling lobby tells its host and when, and the zone in which her guests start."""

from datetime import time

import pytest

from games.models import Player

NEW_YORK = "America/New_York"


@pytest.fixture
def ann(club, settings):
    settings.MIA_QUIET_HOURS = (time(21), time(8))
    return club.phone("Ann")


def told(person, words):
    return [message for message in person.inbox if words in message.text]


def test_a_slowly_filling_table_sends_its_host_a_few_messages_that_name_everyone(club, ann):
    club.lobby(ann)
    names = [f"Guest{letter}" for letter in "ABCDEFGHIJKL"]
    for name in names:
        club.phone(name).send(f"JOIN KRTZM {name}")
        club.wait(minutes=30)
    club.wait(hours=4)
    news = [message.text for message in told(ann, "sat down")]
    assert len(news) <= 5
    assert [sum(name in each for each in news) for name in names] == [1] * len(names)


def test_news_of_arrivals_is_dropped_when_the_game_begins(club, ann):
    club.game(ann, club.phone("Bo"), club.phone("Cy"))
    club.wait(hours=1)
    assert len(told(ann, "sat down")) == 1


def test_someone_who_comes_and_goes_brings_no_early_reminder(club, ann):
    club.lobby(ann, club.phone("Bo"), cy := club.phone("Cy"))
    cy.send("RESIGN")
    club.wait(hours=47)
    assert ann.last.startswith("Cy left")
    club.wait(hours=1)
    assert "closes Thu 10am" in ann.last


def test_an_emailing_host_is_not_reminded_in_her_night(club, ann):
    host = club.mailbox("Bo").arrive()
    host.send("ZONE New York")
    club.wait(hours=13)
    club.lobby(host)
    club.wait(days=4)
    [reminder] = told(host, "gone quiet")
    assert host.player.local_time(reminder.at) == "Thu 8am"
    assert "has closed" in host.last


def test_a_lobby_outlasts_a_quiet_weekend_until_its_host_has_been_reminded(club, ann):
    club.wait(days=3)
    ann.arrive().send("QUIET WEEKENDS")
    game = club.lobby(ann)
    club.wait(days=3, hours=23)
    assert "closes Mon 12pm" in ann.last
    assert game.table.is_lobby
    club.wait(hours=3)
    assert game.table.is_finished


def test_an_invited_emailer_starts_in_the_hosts_zone_and_is_told_once(club, ann):
    club.lobby(ann)
    bo = club.mailbox("Bo")
    ann.send(f"INVITE {bo.address}")
    assert bo.send("yes").count("New York time") == 1
    assert (bo.player.zone, bo.player.zone_is_guess) == (NEW_YORK, True)


def test_so_does_an_emailer_who_joins_by_code(club, ann):
    club.lobby(ann, bo := club.mailbox("Bo"))
    assert bo.player.zone == NEW_YORK
    assert "New York time" in bo.last


def test_a_zone_that_is_someones_own_is_left_alone(club, ann):
    has_set, has_browser, is_elsewhere = (club.mailbox(name).arrive() for name in ("Bo", "Cy", "Dee"))
    has_set.send("ZONE UTC")
    Player.objects.filter(pk=has_browser.player.pk).update(zone="Asia/Tokyo")
    is_elsewhere.send("NEW")
    guests = has_set, has_browser, is_elsewhere, club.phone("Eve", "+13105550101").arrive()
    before = [each.player.zone for each in guests]
    assert club.lobby(ann, *guests).table.seats.count() == 5
    assert [each.player.zone for each in guests] == before
