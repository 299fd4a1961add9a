import re

import pytest
from django.test import Client
from django.utils import timezone

from games.accounts.export import export
from games.matchmaking import passes, pool, reliability, seating
from games.matchmaking.models import Wait
from games.matchmaking.pairing import HOUR
from games.models import Player, SeatRequest, Table
from games.moderation import decisions
from games.moderation.models import Report
from games.services.people import blocks
from tests.support.club import Game
from tests.support.table_visits import Visitor


@pytest.fixture
def ann(club):
    return club.phone("Ann").arrive()


@pytest.fixture
def bo(club):
    return club.mailbox("Bo").arrive()


@pytest.fixture
def waiting(ann, bo):
    ann.send("PLAY")
    bo.send("PLAY")


@pytest.fixture
def game(club, waiting):
    club.wait(minutes=10)
    return Game(club, Table.objects.get().pk)


def test_two_wait_for_more_and_then_begin_with_no_host(club, ann, bo, waiting):
    club.wait(minutes=9)
    assert not Table.objects.exists()
    club.wait(minutes=1)
    table = Table.objects.get()
    assert (table.is_playing, table.is_matched, table.host, Wait.objects.count()) == (True, True, None, 0)
    assert table.ends_at is not None
    assert table.url in ann.last
    assert table.url in bo.last


def test_four_begin_at_once_and_the_nameless_get_stand_ins(club):
    for name in "ABCDE":
        club.phone(name).send("PLAY")
    club.sweep()
    assert sorted(Table.objects.get().seats.values_list("name", flat=True)) == [f"Player {n}" for n in (1, 2, 3, 4)]
    assert Wait.objects.count() == 1


def test_someone_alone_is_told_so_and_kept_for_a_week(club, ann):
    assert "Nobody else is waiting" in ann.send("PLAY")
    club.wait(days=6, hours=23)
    assert "You are waiting for a game" in ann.send("STATUS")
    club.wait(hours=2)
    assert "stopped looking" in ann.last
    assert not Wait.objects.exists()


@pytest.mark.parametrize("kind", ["phone", "mailbox"])
@pytest.mark.parametrize(("answer", "tables", "waits"), [("OK", 1, 0), ("PLAY", 1, 0), ("no thanks", 0, 1)])
def test_someone_who_queued_long_ago_is_asked_first(club, ann, kind, answer, tables, waits):
    early = getattr(club, kind)("Cy").arrive()
    early.send("PLAY")
    club.wait(hours=2)
    ann.send("PLAY")
    club.wait(minutes=20)
    assert "Still on?" in early.last
    assert not Table.objects.exists()
    early.send(answer)
    club.wait(minutes=1)
    assert (Table.objects.count(), Wait.objects.count()) == (tables, waits)


@pytest.mark.parametrize("obstacle", ["PLAY OFF", "STOP", "ban", "full", "gate"])
def test_whoever_cannot_play_any_longer_is_not_seated(club, ann, bo, waiting, settings, obstacle):
    own = Player.objects.filter(pk=ann.player.pk)
    if obstacle == "ban":
        own.update(banned_at=timezone.now())
    elif obstacle == "gate":
        settings.MIA_SIGNUP = "waitlist"
        own.update(admitted=False)
    else:
        settings.MIA_TABLES_PER_PLAYER = 1
        ann.send("NEW" if obstacle == "full" else obstacle)
    assert seating.seat([ann.player.pk, bo.player.pk]) is None
    club.wait(minutes=30)
    assert not Table.objects.filter(is_matched=True).exists()


def test_a_block_keeps_two_apart(club, ann, bo, waiting):
    blocks.block(bo.player, ann.player)
    assert seating.seat([ann.player.pk, bo.player.pk]) is None
    club.wait(hours=3)
    assert not Table.objects.exists()
    assert "Nobody else is waiting" in ann.send("STATUS")


def test_the_waitlist_is_not_escaped(club, settings):
    settings.MIA_SIGNUP = "waitlist"
    assert "have to wait" in club.phone("Cy").send("PLAY")
    assert not Wait.objects.exists()


@pytest.mark.parametrize("command", ["PAUSE", "RESUME", "FINISH", "KICK Bo", "HOST Bo"])
def test_a_hosts_command_is_told_that_there_is_none(ann, game, command):
    assert "no host" in ann.send(command)


def test_nothing_else_needs_a_host(club, ann, bo, game):
    for command in ("BEGIN", "BOT", "SET 3 strikes", "INVITE x@example.org", "ADMIT", "STATUS", "NUDGE"):
        assert bo.send(command)
    assert club.phone("Cy").send(f"JOIN {game.table.code} Cy")
    assert "Claim it" in Visitor(game, ann).read()
    assert "Bo" in Visitor(game).read()
    assert game.table.seats.count() == 2
    Visitor(game, bo).client.post("/me/delete/", {"sure": "on"})
    assert game.state.winner == 0


def test_a_stranger_cannot_vouch_a_seat_away(club, ann, bo, game):
    heard = len(bo.inbox)
    assert "cannot vouch" in club.phone("Cy").send(f"RECLAIM {game.table.code} Ann")
    assert len(bo.inbox) == heard


def test_the_end_offers_both_and_a_rematch_is_among_chosen_people(ann, bo, game):
    game.play_out()
    assert "REMATCH to play these people again, or PLAY" in ann.last
    assert "Or play new people" in Visitor(game, ann).read()
    ann.send("REMATCH")
    bo.send("REMATCH")
    again = game.table.rematch
    assert (again.is_playing, again.is_matched) == (True, False)


def test_walking_out_lowers_reliability_more_than_resigning(club, ann, bo, game):
    ann.send("RESIGN")
    assert reliability.of(ann.player) == pytest.approx(5 / 6)
    assert reliability.of(bo.player) == 1
    bo.send("PLAY")
    ann.send("PLAY")
    club.wait(days=4)
    assert reliability.of(bo.player) == 3 / 4


def test_joined_accounts_keep_the_earlier_place_and_export_it(club, ann, bo):
    bo.send("PLAY")
    since = Wait.objects.get().since
    club.wait(minutes=1)
    ann.send("PLAY")
    code = next(word for word in ann.send("CONNECT").split("CONNECT")[1:] if word.strip()[:1].isdigit())
    bo.connect("CONNECT " + "".join(filter(str.isdigit, code))[:8])
    assert export(Wait.objects.get().player)["waiting_for_a_game"]["since"] == since
    assert passes.run() is False


def test_the_page_enters_leaves_and_moves_on_to_the_table(club, ann, bo):
    client = Visitor(club.lobby(ann), ann).client
    assert "Find me a game" in client.get("/me/").text
    assert "Nobody else is waiting" in client.post("/me/play/", follow=True).text
    client.post("/me/play/", {"do": "leave"})
    assert not Wait.objects.exists()
    client.post("/me/play/")
    bo.send("PLAY")
    assert client.get("/me/play/", headers={"HX-Request": "true"}).status_code == 204
    club.wait(minutes=10)
    onward = client.get("/me/play/", headers={"HX-Request": "true"})["HX-Redirect"]
    assert onward == f"/t/{Table.objects.get(is_matched=True).slug}/"
    assert "sign-in" in Client(HTTP_HOST="mia.test").post("/me/play/").url


def test_a_stranger_cannot_vouch_a_seat_away_at_the_rematch(club, ann, bo, game):
    bo.send("RESIGN")
    ann.send("REMATCH")
    bo.send("REMATCH")
    heard = len(ann.inbox), len(bo.inbox)
    assert "cannot vouch" in club.phone("Cy").send(f"RECLAIM {game.table.rematch.code} Bo")
    assert (len(ann.inbox), len(bo.inbox)) == heard
    assert not SeatRequest.objects.exists()


def test_reclaim_among_strangers_does_not_show_who_has_another_channel(club, ann, game):
    mailbox, cy = club.mailbox("Annie").arrive(), club.phone("Cy").arrive()
    mailbox.connect(re.search(r"CONNECT \d[\d ]+", ann.send("CONNECT"))[0])
    names = [game.table.seats.get(player=ann.player).name] * 2 + ["Bo"]
    assert len({cy.send(f"RECLAIM {game.table.code} {name}") for name in names}) == 1
    assert "Welcome back" in cy.send(re.search(r"CONNECT \d[\d ]+", mailbox.last)[0])


def test_a_nudge_does_not_tell_of_a_strangers_hours(ann, bo, game):
    Player.objects.update(zone="UTC", quiet_from=timezone.now().time(), quiet_until=(timezone.now() + HOUR).time())
    assert "No nudge for Ann just now" in bo.send("NUDGE")


@pytest.fixture
def asked(club, ann, bo, game):
    """Ann has played Bo, queued again, and been asked whether she is still on."""
    bo.send("RESIGN")
    ann.send("PLAY")
    club.wait(hours=2)
    club.phone("Cy").arrive().send("PLAY")
    club.wait(minutes=1)
    assert "Still on?" in ann.last


def test_no_to_a_later_rematch_keeps_the_place_in_the_pool(ann, bo, asked):
    bo.send("REMATCH")
    assert "Another time" in ann.send("no thanks")
    assert ann.player.seats.get().declined_rematch
    assert Wait.objects.filter(player=ann.player).exists()


def test_a_no_that_may_be_about_something_else_is_asked_back(ann, asked):
    ann.send("RULES")
    assert "Shall we stop looking" in ann.send("no thanks")
    assert Wait.objects.filter(player=ann.player).exists()
    assert "We have stopped looking" in ann.send("OK")


def test_a_yes_in_their_own_words_makes_them_ready(club, ann, asked):
    assert "your game is minutes away" in ann.send("sure, I'm in")
    club.wait(minutes=10)
    assert ann.player.seats.filter(active=True).exists()


def test_someone_who_cannot_be_loaded_holds_up_nobody(club, waiting):
    cy = club.phone("Cy").arrive()
    cy.send("PLAY")
    club.expects_tracebacks = True
    Player.objects.filter(pk=cy.player.pk).update(zone="Gone/Zone")
    club.wait(minutes=11)
    assert Table.objects.get().seats.count() == 2


def test_checking_a_table_again_reads_only_its_own_players(ann, waiting):
    assert [wait.player for wait in pool.seatable([ann.player.pk])] == [ann.player]
    assert "SCAN" not in pool.seatable([ann.player.pk]).explain()


@pytest.mark.parametrize("obstacle", ["ban", "block"])
def test_a_rematch_does_not_wait_for_someone_who_cannot_come(club, ann, bo, obstacle):
    cy = club.phone("Cy")
    old = club.game(ann, bo, cy, options="1 strike")
    old.play_out()
    if obstacle == "ban":
        Player.objects.filter(pk=bo.player.pk).update(banned_at=timezone.now())
    else:
        bo.send("BLOCK Ann")
    assert ("Bo" in ann.send("REMATCH")) == (obstacle == "block")
    cy.send("REMATCH")
    assert old.table.rematch.is_playing


def test_only_the_blocker_sees_that_there_is_no_rematch(ann, bo, game):
    ann.send("BLOCK Bo")
    game.play_out()
    assert "Reply PLAY for new people" in ann.last
    assert "REMATCH" not in ann.last
    assert "REMATCH" in bo.last
    assert "Rematch" not in Visitor(game, ann).read()
    assert "Rematch" in Visitor(game, bo).read()


def test_no_rematch_is_offered_against_the_banned(club, ann, game):
    ann.send("REPORT Bo rude")
    decisions.ban(Report.objects.get())
    club.work()
    assert "Reply PLAY for new people" in ann.last
    assert "no rematch" in ann.send("REMATCH")


def test_the_page_asks_for_readiness_only_once_it_has_lapsed(club, ann):
    client = Visitor(club.lobby(ann), ann).client
    assert "I am ready" not in client.post("/me/play/", follow=True).text
    club.wait(minutes=61)
    assert "I am ready" in client.get("/me/play/").text
