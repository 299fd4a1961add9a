"""What people send about a league when they have not read its commands."""

import pytest

from games.leagues.models import League, Member
from tests.support.leagues import begun, found, live_games
from tests.support.visitors import Browser


@pytest.mark.parametrize("words", ["Hi, I'd like to set up a weekly league for my office", "help league", "league"])
def test_a_newcomer_who_asks_is_told_how_to_found_one(club, words):
    assert "send LEAGUE NEW and its name" in club.phone("Olga").send(words)


@pytest.mark.parametrize("words", ["skip", "I'm on holiday next week", "who's in the league"])
def test_a_member_is_told_a_members_commands(club, words):
    _, _, (member,) = found(club, 1)
    answer = member.send(words)
    assert "LEAGUE SKIP" in answer
    assert "LEAGUE CLOSE" not in answer
    assert not Member.objects.get().skips_next


@pytest.mark.parametrize("words", ["FINISH", "ROLL", "wibble wobble"])
def test_their_leagues_code_is_not_taken_for_a_table_that_they_lack(club, words):
    organiser, code, _ = found(club, 0)
    assert "To run a league" in organiser.send(f"{code} {words}")
    assert (f"JOIN {code}" if words.isupper() else f"{code}? Reply OK") in club.phone("Bo").send(f"{code} {words}")


def test_a_newcomer_who_mentions_a_leagues_code_is_offered_a_place(club):
    _, code, _ = found(club, 0)
    bo = club.phone("Bo")
    bo.send(f"Olga said to send you {code}")
    assert "You are in The Office" in bo.send("OK")


def test_a_hosts_commands_serve_the_organiser(club):
    organiser, code, members = found(club, 3)
    bo = club.mailbox("Bo")
    organiser.send(f"INVITE {bo.address}")
    assert "invites you to The Office" in bo.last
    assert "Only the organiser" in members[1].send(f"{code} KICK P0")
    organiser.send(f"{code} KICK P0")
    organiser.send(f"{code} SAY Cake at four")
    assert "removed you" in members[0].last
    assert "Cake at four" in members[1].last
    organiser.send(f"{code} HOST P2")
    assert "yours to run" in members[2].last


def test_a_move_with_the_leagues_code_is_played_at_their_table(club):
    _, code, members = begun(club, 2)
    (game,) = live_games(club)
    opener = next(each for each in members if "You rolled" in each.last)
    opener.send(f"{code} 65")
    assert str(game.state.claim) == "6-5"
    assert "0 of 4 played" in opener.send(f"{code} STATUS")


@pytest.mark.parametrize(("reply", "name"), [("JOIN", "Player 1"), ("Join Bo", "Bo"), ("join\n\nBo", "Bo")])
def test_join_needs_no_code_in_reply_to_an_invitation(club, reply, name):
    organiser, _, _ = found(club, 0)
    bo = club.mailbox("Bo")
    organiser.send(f"LEAGUE INVITE {bo.address}")
    assert f"You are in The Office as {name}." in bo.send(reply)


def test_the_same_holds_for_a_tables_invitation(club):
    ann, bo = club.phone("Ann"), club.mailbox("Bo")
    ann.arrive().send("NEW")
    ann.send(f"INVITE {bo.address}")
    bo.send("JOIN Bo")
    assert bo.player.seats.get().name == "Bo"


def test_the_home_page_leads_to_leagues(client, db):
    assert 'href="/leagues/new/"' in client.get("/").text


def test_a_bare_back_seats_a_member_who_sits_out_and_only_the_organiser_sees_who_does(club):
    organiser, _, (member,) = found(club, 1)
    path, browser = f"/l/{League.objects.get().slug}/", Browser().sign_in(organiser)
    assert "not marked as away" in member.send("BACK")
    member.send("LEAGUE SKIP")
    assert "Sitting out" in browser.get(path).text
    assert "Sitting out" not in Browser().get(path).text
    assert "in for the next round" in member.send("BACK")
    assert "Sitting out" not in browser.get(path).text
