from datetime import timedelta

import pytest
from django.utils import timezone

from games.leagues.models import League, Member
from games.models import Block, Player, Table
from tests.support.leagues import begun, found, seated


def test_a_bare_begin_is_for_their_lobby_and_then_for_their_waiting_league(club):
    organiser, _, _ = found(club, 2)
    organiser.send("NEW")
    organiser.send("BOT")
    organiser.send("BEGIN")
    assert Table.objects.get().is_playing
    assert League.objects.get().next_round_at is None
    assert "begins now" in organiser.send("BEGIN")


def test_a_bare_begin_never_guesses_between_leagues(club):
    organiser, _, _ = found(club, 2)
    organiser.send("LEAGUE NEW Family")
    assert "Which league?" in organiser.send("BEGIN")


@pytest.mark.parametrize("order", ["BEGIN", "REMOVE P1", "HOST P0", "SAY hello", "INVITE a@example.org"])
def test_only_the_organiser_gives_orders(club, order):
    _, _, members = found(club, 2)
    assert "Only the organiser" in members[0].send(f"LEAGUE {order}")


@pytest.mark.parametrize(
    ("words", "answer"),
    [
        ("", "plain name"),
        ("x" * 41, "plain name"),
        ("www.example.org", "plain name"),
        ("Office 21 rounds", "1 to 20 rounds"),
        ("Office ends 7 days", "within 6 days"),
    ],
)
def test_a_league_that_cannot_be_is_refused(club, words, answer):
    assert answer in club.phone("Olga").send(f"LEAGUE NEW {words}")
    assert not League.objects.exists()


def test_someone_removed_is_told_and_cannot_return(club):
    organiser, code, members = found(club, 3)
    assert "No member" in organiser.send("LEAGUE REMOVE Nobody")
    organiser.send("LEAGUE REMOVE p0")
    assert "removed you" in members[0].last
    assert "not open to you" in members[0].send(f"JOIN {code}")
    assert "no such league" in members[0].send("LEAGUE BACK")
    organiser.send("BEGIN")
    club.sweep()
    assert seated() == [["P1", "P2"]]


def test_handing_over_moves_every_power(club):
    organiser, code, members = begun(club, 2)
    organiser.send("LEAGUE HOST P1")
    assert "yours to run" in members[1].last
    assert "Only the organiser" in organiser.send(f"{code} BEGIN")
    assert "under way" in members[1].send(f"{code} BEGIN")


def test_a_note_passes_over_blocks_mutes_and_leavers_and_is_limited(club):
    organiser, _, members = found(club, 4)
    Block.objects.create(blocker=members[1].player, blocked=organiser.player, name="Olga", created_at=timezone.now())
    members[2].player.muted.add(organiser.player)
    members[3].send("LEAGUE LEAVE")
    for refused in ("", "x " * 151, "Your turn. Reply CALL"):
        assert "up to 300 characters" in organiser.send(f"LEAGUE SAY {refused}")
    answers = [organiser.send(f"LEAGUE SAY Cake at {hour}") for hour in ("two", "three", "four")]
    assert "enough of those" in answers[2]
    assert [sum("Cake" in each.text for each in member.inbox) for member in members] == [2, 0, 0, 0]


@pytest.mark.parametrize("order", ["SAY hello", "INVITE a@example.org", "NEW Family"])
def test_a_silenced_organiser_reaches_nobody(club, order):
    organiser, _, _ = found(club, 1)
    Player.objects.update(silenced_until=timezone.now() + timedelta(days=3))
    before = len(club.provider.sent)
    organiser.send(f"LEAGUE {order}")
    assert len(club.provider.sent) == before + 1
    assert League.objects.count() == 1


def test_an_address_is_invited_once_and_a_number_never(club):
    organiser, _, _ = found(club, 0)
    bo, cy = club.mailbox("Bo"), club.phone("Cy")
    assert "Invite whom?" in organiser.send("LEAGUE INVITE Bo")
    assert "email: 1. Skipped: 2." in organiser.send(f"LEAGUE INVITE {bo.address}, Bo@Example.org, {cy.address}")
    assert "email: 0." in organiser.send(f"LEAGUE INVITE {bo.address}")
    assert (len(bo.inbox), len(cy.inbox)) == (1, 0)


@pytest.mark.parametrize(("reply", "name"), [("OK", "Player 1"), ("Yes please\n\nBo", "Bo")])
def test_an_invitation_is_accepted_by_a_plain_reply(club, reply, name):
    organiser, _, _ = found(club, 0)
    bo = club.mailbox("Bo")
    organiser.send(f"LEAGUE INVITE {bo.address}")
    assert f"You are in The Office as {name}." in bo.send(reply)


@pytest.mark.parametrize(("reply", "answer"), [("NO", "You hear no more"), ("What is this?", "Reply OK to join")])
def test_any_other_reply_makes_nobody_a_player_and_leaves_the_invitation_open(club, reply, answer):
    organiser, _, _ = found(club, 0)
    bo = club.mailbox("Bo")
    organiser.send(f"LEAGUE INVITE {bo.address}")
    assert answer in bo.send(reply)
    assert Player.objects.count() == 1
    bo.send("OK")
    assert Member.objects.get().player == bo.player
