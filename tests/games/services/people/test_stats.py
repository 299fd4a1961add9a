from importlib import import_module
from types import SimpleNamespace

from django.db import connection
from django.db.migrations.loader import MigrationLoader
from django.test.utils import CaptureQueriesContext

from games.accounts.deleting import delete_account
from games.letters import Letters
from games.models import Result
from games.services.people.merging import merge
from games.services.people.stats import Record, Rival, record_of


def test_a_record_counts_finished_games_and_keeps_practice_apart(club):
    ann, bo = club.phone("Ann"), club.phone("Bo")
    club.load_dice("3-1", "6-1", "4-1")
    club.game(ann, bo, options="1 strike")
    for person, move in ((ann, "53"), (bo, "ROLL 54"), (ann, "ROLL 62")):
        person.send(move)
    assert record_of(ann.player) == Record()
    bo.send("CALL")
    for message in ("PRACTICE", "RESIGN"):
        ann.send(message)

    assert record_of(ann.player) == Record(
        games=1, bluffs_through=1, bluffs_caught=1, rivals=[Rival("Bo", lost=1)], practice_games=1
    )
    assert bo.send("STATS") == (
        "1 game, 1 win. Bluffs: 0 got through, 0 caught. Calls: 1 right of 1.\nHead to head: Ann (won 1, lost 0)."
    )


def test_head_to_head_goes_to_whoever_lasted_longer(club):
    people = ann, bo, _ = [club.phone(name) for name in ("Ann", "Bo", "Cy")]
    club.game(*people)
    for leaver in (ann, bo):
        leaver.send("RESIGN")
    assert record_of(bo.player).rivals == [Rival("Ann", won=1), Rival("Cy", lost=1)]


def test_a_record_takes_two_queries_and_reads_no_events(club):
    people = [club.phone(name) for name in ("Ann", "Bo", "Cy")]
    for played in (1, 2, 3):
        club.game(*people, options="1 strike").play_out(played, one_message=True)
        player = people[0].player
        with CaptureQueriesContext(connection) as queries:
            assert record_of(player).games == played
        assert ["tableevent" in query["sql"] for query in queries] == [False, False]


def test_a_record_follows_joined_accounts_and_outlives_a_deleted_rival(club):
    people = ann, bo, cy, di = [club.phone(name) for name in ("Ann", "Bo", "Cy", "Di")]
    club.game(*people)
    for leaver in (ann, cy, di):
        leaver.send("RESIGN")
    merge(ann.player, bo.player, Letters())
    delete_account(di.player)
    assert record_of(ann.player) == Record(games=2, wins=1, rivals=[Rival("Cy", won=1, lost=1)])


def test_the_migration_gives_stored_games_the_results_that_play_does(club, monkeypatch):
    people = ann, bo, _ = [club.phone(name) for name in ("Ann", "Bo", "Cy")]
    for seed in range(3):
        club.game(*people, options="2 strikes").play_out(seed, one_message=True)
    for message in ("PRACTICE", "RESIGN", "PRACTICE", "NEW"):
        ann.send(message)
    club.wait(days=15)  # The second practice game and the lobby lapse, with no winner.
    club.game(ann, bo)
    kept = list(Result.objects.order_by("pk").values())
    assert len(kept) == 3 * 3 + 2
    Result.objects.all().delete()

    migration = import_module("games.migrations.0004_fill_results")
    monkeypatch.setattr(migration, "BATCH", 2)
    models_then = MigrationLoader(None).project_state(("games", "0003_results")).apps
    for _ in range(2):
        migration.fill_results(models_then, SimpleNamespace(connection=connection))
        assert list(Result.objects.order_by("pk").values()) == kept
