"""Late arrivals and watchers, by message and on the page."""

import json
from zoneinfo import ZoneInfo

import pytest

from games.accounts.deleting import delete_account
from games.accounts.export import export
from games.engine.rules import MAX_SEATS
from games.letters import Letters
from games.models import Question, Watcher
from games.services.people import merging
from games.services.sitting import Sitting
from games.services.tables import arrivals, turns, watching
from notifications.models import OutboundMessage
from tests.support.table_visits import Visitor


@pytest.fixture
def ann(club):
    return club.phone("Ann")


@pytest.fixture
def bo(club):
    return club.phone("Bo")


@pytest.fixture
def cy(club):
    return club.phone("Cy").arrive()


@pytest.fixture
def game(club, ann, bo):
    club.load_dice("5-3", "4-1", "6-1")
    return club.game(ann, bo, options="7 days")


def names_at(game):
    return Sitting.of(game.table).names


def lines_to(person):
    return [each for each in person.inbox if each.text.startswith("The day at")]


@pytest.mark.parametrize("word", ["OK", "ADMIT", "admit cy", "KRTZM ADMIT Cy"])
def test_a_latecomer_sits_in_from_the_next_round_level_with_the_worst(game, ann, bo, cy, word):
    assert "we have asked Ann" in cy.send("JOIN KRTZM")
    assert names_at(game) == ["Ann", "Bo"]
    ann.send(word)
    assert all(told in cy.last for told in ("worst placed", "every roll is published", "1. Roll in secret"))
    assert "next round" in cy.send("ROLL")
    assert "next round" in cy.send("STATUS")
    ann.send("62")
    bo.send("CALL")
    assert (game.strikes, game.state.still_in) == ([1, 0, 1], [0, 1, 2])
    assert not Watcher.objects.exists()
    game.play_out()


def test_one_who_resigns_before_sitting_in_changes_nothing_else(game, ann, cy):
    cy.send("JOIN KRTZM")
    ann.send("OK")
    assert "You left" in cy.send("RESIGN")
    assert (game.state.mover, game.state.takes_arrivals) == (0, True)
    assert "no way back in" in cy.send("JOIN KRTZM")


@pytest.mark.parametrize("word", ["NO", "REFUSE"])
def test_a_refusal_stands_until_the_host_thinks_again(game, ann, cy, word):
    cy.send("JOIN KRTZM")
    ann.send(word)
    assert "keeping KRTZM as it is" in cy.last
    heard = len(ann.inbox)
    cy.send("WATCH OFF")
    assert "keeping KRTZM as it is" in cy.send("JOIN KRTZM")
    assert len(ann.inbox) == heard
    assert "Nobody is asking" in ann.send("ADMIT")
    ann.send("ADMIT Cy")
    assert names_at(game) == ["Ann", "Bo", "Cy"]


def test_only_the_host_answers(game, bo, cy):
    cy.send("JOIN KRTZM")
    assert "Only the host" in bo.send("ADMIT Cy")
    assert "no seat" in cy.send("KRTZM ADMIT Cy")
    assert "no question" in bo.send("OK")
    assert names_at(game) == ["Ann", "Bo"]


def test_two_requests_are_never_guessed_between(club, game, ann, cy):
    cy.send("JOIN KRTZM")
    club.phone("Other").send("JOIN KRTZM cy")
    assert "Cy and cy 2" in ann.send("ADMIT")
    assert "Cy and cy 2" in ann.send("STATUS")
    ann.send("ADMIT Cy")
    assert game.table.seats.get(position=2).player == cy.player


def test_a_question_about_a_move_keeps_its_ok(game, ann, cy):
    assert "Reply OK" in ann.send("hmm, maybe I will say six and two")
    asked = Question.objects.get()
    cy.send("JOIN KRTZM")
    assert "OK" not in ann.last
    assert Question.objects.get() == asked
    assert "Claim 6-2?" in ann.send("OK")
    assert names_at(game) == ["Ann", "Bo"]


@pytest.mark.parametrize("word", ["OK", "NO"])
def test_an_answer_that_follows_some_other_message_is_asked_about(game, ann, cy, word):
    cy.send("JOIN KRTZM")
    ann.send("62")
    assert "Was that about Cy" in ann.send(word)
    assert Watcher.objects.get().request == "open"
    ann.send("OK")
    assert names_at(game) == ["Ann", "Bo", "Cy"]


def test_a_late_yes_to_an_invitation_asks_a_host_who_answers_by_email(club, bo):
    host, guest = club.mailbox("Ann"), club.mailbox("Dee")
    game = club.lobby(host, bo)
    host.send(f"INVITE {guest.address}")
    host.send("BEGIN")
    assert "Would you like the seat?" in guest.send("What is this?")
    assert "we have asked Ann" in guest.send("yes")
    host.send("OK")
    assert game.table.seats.get(position=2).player == guest.player


def test_nobody_can_pester_a_host(club, game, ann, cy):
    heard = len(ann.inbox)
    for _ in range(4):
        cy.send("JOIN KRTZM")
        cy.send("JOIN KRTZM")
        cy.send("WATCH OFF")
        club.wait(hours=2)
    assert len(ann.inbox) - heard == 2
    for number in range(12):
        club.phone(f"P{number}").send("JOIN KRTZM")
    assert len(ann.inbox) - heard == arrivals.AT_A_TABLE[0]


def test_an_unanswered_request_leaves_them_watching(club, game, ann, cy):
    cy.send("JOIN KRTZM")
    ann.send("62")
    club.wait(days=2, minutes=1)
    assert "Nobody is asking" in ann.send("ADMIT Cy")
    assert len(lines_to(cy)) == 1


def test_a_request_withdrawn_in_the_hosts_night_is_never_sent(club, game, ann, cy):
    ann.send("QUIET 11am-1pm")
    club.wait(hours=2)
    heard = len(ann.inbox)
    cy.send("JOIN KRTZM")
    cy.send("WATCH OFF")
    club.wait(hours=2)
    assert len(ann.inbox) == heard


def test_once_someone_is_out_there_is_only_watching(club, ann, bo, cy):
    dee, eve = club.phone("Dee"), club.phone("Eve")
    game = club.game(ann, bo, dee)
    cy.send("JOIN KRTZM")
    assert "Reply WATCH" in dee.send("RESIGN")
    assert "too far along" in ann.send("ADMIT Cy")
    assert game.table.url in eve.send("JOIN KRTZM")
    assert names_at(game) == ["Ann", "Bo", "Dee"]


def test_a_full_table_takes_nobody(club, ann, cy, settings):
    settings.MIA_MESSAGES_PER_MINUTE = 100
    club.lobby(ann)
    for _ in range(MAX_SEATS - 1):
        ann.send("BOT")
    ann.send("BEGIN")
    assert "KRTZM is full" in cy.send("JOIN KRTZM")


def test_a_barred_player_can_neither_ask_nor_watch(club, ann, bo, cy):
    club.lobby(ann, bo, cy)
    ann.send("KICK Cy")
    ann.send("BEGIN")
    assert all("closed KRTZM to you" in cy.send(f"{word} KRTZM") for word in ("JOIN", "WATCH"))


def test_the_limit_on_tables_holds_when_asking_and_when_admitted(club, game, ann, bo, cy, settings):
    settings.MIA_TABLES_PER_PLAYER = 1
    cy.send("JOIN KRTZM")
    cy.send("NEW")
    assert "cannot take a seat" in ann.send("OK")
    assert "which is the limit" in cy.send("JOIN KRTZM")
    assert names_at(game) == ["Ann", "Bo"]


def test_the_waitlist_is_passed_by_a_seat_and_not_by_watching(club, game, ann, settings):
    settings.MIA_SIGNUP = "waitlist"
    dee = club.phone("Dee")
    assert "You are watching" in dee.send("WATCH KRTZM")
    dee.send("JOIN KRTZM Dee")
    assert not dee.player.admitted
    ann.send("OK")
    assert dee.player.admitted


def test_a_line_comes_only_on_a_day_with_news_and_holds_no_dice(club, game, ann, bo, cy):
    cy.send("WATCH KRTZM")
    club.wait(hours=25)
    assert not lines_to(cy)
    ann.send("62")
    bo.send("ROLL")
    club.wait(days=2)
    (line,) = lines_to(cy)
    assert "1 claim. Strikes: Ann 0, Bo 0." in line.text
    cy.send("STATUS")
    assert not any(dice in each.text for each in cy.inbox for dice in ("5-3", "4-1"))
    assert "not at a table" in cy.send("SAY hello")
    bo.send("RESIGN")
    assert cy.last.startswith("KRTZM is over: Ann wins!")


def test_a_line_waits_out_a_night_that_was_set_since(club, game, ann):
    dee = club.mailbox("Dee").arrive()
    dee.send("ZONE New York")
    dee.send("WATCH KRTZM")
    dee.send("QUIET 9am-3pm")
    ann.send("62")
    club.wait(days=2)
    assert [each.at.astimezone(ZoneInfo("America/New_York")).hour for each in lines_to(dee)] == [15]


@pytest.mark.parametrize("name", ["Wolfgang Amadeus ", "Øystein Дмитрий "])
def test_a_line_is_one_segment_whatever_people_are_called(club, cy, name):
    people = [club.phone(f"{name}{letter}") for letter in "abcdefg"]
    club.game(*people, options="7 days")
    cy.send("WATCH KRTZM")
    people[0].send("62")
    club.wait(hours=25)
    assert [each.segments for each in lines_to(cy)] == [1]


def test_watch_off_stops_the_line_and_the_result(club, game, ann, bo, cy):
    cy.send("WATCH KRTZM")
    stopped = cy.send("WATCH OFF")
    ann.send("62")
    club.wait(days=2)
    bo.send("RESIGN")
    assert cy.last == stopped


def test_a_player_who_is_out_gets_the_line_and_one_result(club, ann, bo, cy):
    club.game(ann, bo, cy, options="7 days")
    assert "already have a seat" in cy.send("WATCH KRTZM")
    cy.send("RESIGN")
    cy.send("WATCH")
    ann.send("62")
    club.wait(hours=25)
    heard = len(cy.inbox)
    bo.send("RESIGN")
    assert (len(lines_to(cy)), len(cy.inbox) - heard) == (1, 1)


def test_watchers_hear_of_a_game_with_no_winner(club, game, cy):
    cy.send("WATCH KRTZM")
    letters = Letters()
    turns.abandon(Sitting.lock(game.table_id), letters)
    letters.send()
    club.work()
    assert "with no winner" in cy.last


def test_a_table_holds_only_so_many_watchers(club, game, cy, monkeypatch):
    monkeypatch.setattr(watching, "MOST_AT_A_TABLE", 1)
    cy.send("WATCH KRTZM")
    assert "all the watchers" in club.phone("Dee").send("WATCH KRTZM")


def test_asking_and_admitting_on_the_page(club, game, ann, bo, cy):
    host, guest, other = Visitor(game, ann), Visitor(game, cy), Visitor(game, bo)
    assert "JOIN KRTZM" in Visitor(game).read("#onlooking")
    poll = host.poller()
    assert "we have asked Ann" in guest.do("join").text
    assert "Admit" in poll().text
    assert not other.find(".request")
    assert "Only the host" in other.do("admit", request=host.form()["request"]).text
    assert "settled or withdrawn" in host.do("admit", request="none").text
    host.do("admit")
    assert "From the next round" in guest.read(".seats")
    assert not host.find(".request")


def test_watching_and_refusing_on_the_page(game, ann, cy):
    guest = Visitor(game, cy)
    guest.do("watch")
    guest.do("join")
    Visitor(game, ann).do("refuse")
    assert "keeping the table as it is" in guest.read("#onlooking")
    assert not guest.find("#ask-to-join")
    guest.do("unwatch")
    assert guest.read("#watch") == "Watch this game"


def test_a_table_read_before_an_arrival_has_only_the_seats_that_it_knows(game, ann, cy):
    before = game.table
    cy.send("JOIN KRTZM")
    ann.send("OK")
    assert Sitting.of(before).names == ["Ann", "Bo"]


def test_a_request_is_exported_merged_and_deleted_with_its_account(club, game, ann, cy):
    zelda = club.phone("Zelda").arrive()
    zelda.send("JOIN KRTZM")
    ann.send("REFUSE Zelda")
    assert [(each["code"], each["request"]) for each in export(zelda.player)["watching"]] == [("KRTZM", "refused")]
    cy.send("WATCH KRTZM")
    merging.merge(cy.player, zelda.player, Letters())
    assert list(Watcher.objects.values_list("player", "request")) == [(cy.player.pk, "refused")]
    delete_account(cy.player)
    assert not Watcher.objects.exists()
    assert "Zelda" not in json.dumps(list(OutboundMessage.objects.values_list("intent", "body")))
