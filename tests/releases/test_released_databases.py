"""Migrates a database that each release wrote, and plays on. The `make.py` beside it shows what was under way."""

import json
from datetime import datetime
from itertools import count
from pathlib import Path

import pytest
from django.core.management import call_command
from django.db import connections
from django.db.migrations.executor import MigrationExecutor
from django.db.utils import ConnectionHandler
from django.test import Client, override_settings

from games.engine.state import Step, replay
from games.leagues.models import Season
from games.models import Table
from games.practice.models import PracticeGame
from games.waitlist import tasks as waitlist_tasks
from games.waitlist.models import Entry, Stage
from notifications.inbox import receive
from notifications.models import InboundMessage, OutboundMessage
from tests.support.club import Game
from tests.support.leagues import play_round

since_release_2 = pytest.mark.parametrize("release", ["release_2"], indirect=True)


@pytest.fixture(scope="module", params=["release_1", "release_2"])
def release(request):
    return Path(__file__).with_name(request.param)


@pytest.fixture
def in_hand(release):
    return json.loads((release / "in_hand.json").read_text())


@pytest.fixture(scope="module")
def migrated_rows(release, django_db_setup, django_db_blocker, tmp_path_factory):
    """Migrated in a SQLite database of its own, and written out so that the suite's database can load them."""
    rows = tmp_path_factory.mktemp(release.name) / "rows.json"
    old = ConnectionHandler({"default": {"ENGINE": "django.db.backends.sqlite3", "NAME": rows.with_suffix(".db")}})
    usual, connections["default"] = connections["default"], old["default"]
    try:
        with django_db_blocker.unblock(), override_settings(MIGRATION_MODULES={}):  # Even under --no-migrations.
            with old["default"].constraint_checks_disabled():
                old["default"].connection.executescript((release / "database.sql").read_text())
            executor = MigrationExecutor(old["default"])
            executor.loader.check_consistent_history(old["default"])
            executor.migrate(executor.loader.graph.leaf_nodes())
            call_command("dumpdata", all=True, exclude=["auth.permission", "contenttypes"], output=rows, verbosity=0)
            old.close_all()
    finally:
        connections["default"] = usual
    return rows


@pytest.fixture
def people(migrated_rows, in_hand, club):
    """Everyone by name, just after the upgrade. Nothing has been read or sent yet."""
    call_command("loaddata", migrated_rows, verbosity=0)
    club.traveller.move_to(datetime.fromisoformat(in_hand["now"]))
    club.ids = count(1000)  # Past the stored messages' ids, or new ones would be taken for repeats.
    phones = dict.fromkeys(in_hand.get("on_whatsapp", ()), club.whatsapp)
    return {
        name: club.mailbox(name) if "@" in address else phones.get(name, club.phone)(name, address)
        for name, address in in_hand["addresses"].items()
    }


@pytest.fixture
def games(club, people, in_hand):
    return {name: Game(club, table_id) for name, table_id in in_hand["tables"].items()}


@pytest.fixture
def reply_to_old_mail(club, in_hand):
    def reply(person, text):
        receive(person.channel, f"old-{person.name}", person.address, text, token=in_hand["reply_tokens"][person.name])
        club.work()
        return person.last

    return reply


def test_each_saved_state_is_what_its_events_give(people, release):
    begun = [table for table in Table.objects.all() if table.has_begun]
    assert len(begun) == {"release_1": 7, "release_2": 11}[release.name]
    for table in begun:
        assert replay(table.rules, table.seats.count(), table.history()) == table.state


@pytest.mark.parametrize(
    ("name", "mover", "step", "move", "answer"),
    [
        ("opening", "Mo", Step.CLAIM, "41", "You claimed 4-1"),
        ("claiming", "Dee", Step.CLAIM, "65", "You claimed 6-5"),
        ("deciding", "Bo", Step.DECIDE, "CALL", "{deciding}"),
    ],
)
def test_a_game_goes_on_from_a_reply_to_an_old_prompt(
    games, people, in_hand, reply_to_old_mail, name, mover, step, move, answer
):
    game = games[name]
    turn = game.state.turn
    assert (game.state.step, str(game.state.cup)) == (step, in_hand["dice"][name])
    assert answer.format(**in_hand["dice"]) in reply_to_old_mail(people[mover], move)
    assert game.state.turn == turn + 1
    game.play_out()
    assert game.state.winner is not None


def test_house_rules_still_hold(games, people, reply_to_old_mail):
    """Ann claimed 5-2 with better dice, which is a lie only under `exact`."""
    assert str(games["deciding"].state.legal_claims[0]) == "5-2"
    reply_to_old_mail(people["Bo"], "CALL")
    assert games["deciding"].strikes == [1, 0]


def test_a_running_clock_reminds_and_runs_out(club, games, people):
    club.wait(hours=13)
    assert "Your turn" in people["Dee"].inbox[0].text
    assert games["claiming"].strikes == [0, 1]


def test_a_lobby_fills_and_begins(games, people):
    lobby = games["lobby"]
    people["Cy"].send(f"JOIN {lobby.table.code}")
    assert "Your turn" in people["Gus"].send("BEGIN")
    assert len(lobby.state.seats) == 3


def test_a_finished_game_has_its_story_and_counts(games, people, client):
    table = games["finished"].table
    assert table.seed in client.get(f"/t/{table.slug}/").text
    assert "1 game" in people["Flo"].send("STATS")


def test_practice_by_message_goes_on(people):
    assert "You claimed 3-1" in people["Eve"].send("31")


def test_practice_on_the_web_goes_on(people, in_hand, client):
    client.cookies.load(in_hand["practice_cookie"])
    for press in ({"do": "next"}, {"do": "claim", "rank": "6-5"}):
        client.post("/practice/", press | {"at": PracticeGame.objects.get().position})
    assert PracticeGame.objects.get().events[2] == {"kind": "claimed", "seat": 0, "claim": "6-5"}


def test_what_was_unsent_or_unread_is_dealt_with_once(club, people):
    pat = club.mailbox("Pat")
    club.sweep()
    [prompt], [answer], [notice] = people["Lu"].inbox, people["Kit"].inbox, pat.inbox
    assert "Kit claims 4-3. Your turn" in prompt.text
    assert "You claimed 4-3" in answer.text
    assert "/confirm/" in notice.text
    assert people["Hal"].player.name == "Harry"


def test_a_postponed_prompt_goes_out_in_the_morning(club, people):
    jo = people["Jo"]
    assert OutboundMessage.objects.filter(status="postponed", contact__address=jo.address).exists()
    club.wait(hours=4)
    assert not jo.inbox
    club.wait(hours=2)
    assert "Ida claims 4-1. Your turn" in jo.last


def test_a_held_mail_is_played_when_confirmed(people, reply_to_old_mail):
    assert InboundMessage.objects.filter(status="held").count() == 1
    assert "JOIN" in reply_to_old_mail(people["Ned"], "YES")
    assert Table.objects.get(host=people["Ned"].player).strikes == 3


def test_a_sign_in_link_works_once(people, in_hand, client):
    for browser, is_let_in in ((client, True), (Client(), False)):
        browser.post(in_hand["sign_in_link"])
        assert (browser.get("/me/").status_code == 200) == is_let_in


def test_a_waitlist_link_confirms(people, in_hand, client):
    entry = Entry.objects.filter(contact__address=people["Oz"].address)
    assert entry.get().stage == Stage.UNCONFIRMED
    client.post(in_hand["waitlist_link"])
    assert entry.get().stage in (Stage.WAITING, Stage.INVITED)


@since_release_2
def test_an_old_button_plays_and_each_reader_keeps_their_language(club, games, people, in_hand):
    label, reply = in_hand["button"]
    assert "Sacaste" in people["Rosa"].send(label, tapped=reply)
    people["Rosa"].send("66")
    assert "Du bist dran" in people["Quin"].last


@since_release_2
def test_an_open_question_takes_its_answer_and_a_closing_time_comes(club, games, people):
    people["Tia"].send("OK")
    assert sum(games["asked"].strikes) == 1
    people["Sam"].send("AWAY 7 days")
    people["Tia"].send("AWAY 7 days")
    club.wait(days=5)
    assert games["asked"].table.is_finished


@since_release_2
def test_a_paused_table_resumes(games, people):
    assert games["paused"].table.is_paused
    assert "Your turn" in people["Uma"].send("RESUME")


@since_release_2
def test_someone_who_was_looking_for_a_game_is_matched(club, people):
    club.phone("Zed", "+12125550199").arrive().send("PLAY")
    club.wait(minutes=15)
    assert "OK" in people["Wyn"].last
    people["Wyn"].send("OK")
    club.wait(minutes=15)
    assert people["Wyn"].player.seats.get().table.is_matched


@since_release_2
def test_a_season_goes_on_to_its_champion(club, people):
    for _ in range(3):
        play_round(club)
    assert Season.objects.get().champion


@since_release_2
def test_an_announcement_goes_out(club, people):
    for _ in range(3):
        waitlist_tasks.feed()
        club.work()
    assert [each.envelope.subject for each in people["Bo"].inbox] == ["News"]
