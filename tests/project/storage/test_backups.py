import sqlite3
import stat
import zipfile
from contextlib import closing
from datetime import UTC, datetime, timedelta

import pytest

from tests.support.operating import QUICK, Match, command, succeed
from tests.support.serving import Server, clean_environment, free_port

pytestmark = pytest.mark.slow


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir() if path.name != "server.lock"}


def altered(backup, folder, *statements):
    """A sound zip, of a database that these statements have changed."""
    with zipfile.ZipFile(backup) as original, zipfile.ZipFile(folder / "altered.zip", "w") as copy:
        [name] = set(original.namelist()) - {"secret-key"}
        with closing(sqlite3.connect(original.extract(name, folder), isolation_level=None)) as database:
            for statement in statements:
                database.execute(statement)
        copy.write(folder / name, name)
        copy.writestr("secret-key", original.read("secret-key"))
    return folder / "altered.zip"


def test_a_running_game_is_backed_up_and_goes_on_elsewhere_days_later_with_no_strike(tmp_path, stand_in):
    old, new = (Server(tmp_path / name, **stand_in.environment("twilio", "postmark"), **QUICK) for name in "ab")
    old.folder.mkdir()
    new.folder.mkdir()
    with old:
        match = Match(old, stand_in)
        saved = match.table
        succeed(old.environment, "backup", tmp_path / "saved.zip")
        assert stat.S_IMODE((tmp_path / "saved.zip").stat().st_mode) == 0o600
        match.bo.ask("CALL", "(?i)strike 1")
        assert "Stop it first" in command(old.environment, "restore", tmp_path / "saved.zip").stderr
        assert match.strikes == 1

    then = f"{datetime.now(UTC) - timedelta(days=3):%Y-%m-%d %H:%M:%S}"
    aged = altered(
        tmp_path / "saved.zip",
        tmp_path,
        f"UPDATE games_heartbeat SET at = '{then}'",
        f"UPDATE games_table SET clock_since = '{then}', due_at = '{then}', clock_rung = 2",
    )
    read = len(match.bo.inbox)
    succeed(new.environment, "restore", aged)
    assert (new.folder / "data/secret-key").read_text() == (old.folder / "data/secret-key").read_text()
    with new:
        match.go_to(new)
        match.bo.expect("Your turn", after=read)
        assert (match.table["turn"], match.table["events"], match.strikes) == (saved["turn"], saved["events"], 0)
        match.ann.expect("new seed")
        [later] = match.table["dice"]["later_seeds"]
        assert match.table["dice"] == saved["dice"] | {"later_seeds": [later]}
        match.bo.ask("CALL", "(?i)strike 1")

    # However short the lost time, a move may have been in it.
    succeed(old.environment, "restore", tmp_path / "saved.zip")
    with closing(sqlite3.connect(old.folder / "data/mia.sqlite3")) as database:
        assert database.execute("SELECT prompt_again FROM games_table").fetchall() == [(1,)]


@pytest.fixture(scope="module")
def demo(tmp_path_factory):
    folder = tmp_path_factory.mktemp("demo")
    environment = clean_environment() | {"MIA_DATA_DIR": str(folder / "data")}
    succeed(environment, "migrate")
    return environment, folder / "data", folder / succeed(environment, "backup", folder).strip()


def test_a_bad_file_is_refused_and_changes_nothing(demo, tmp_path):
    environment, data, backup = demo
    before, damaged = contents(data), bytearray(backup.read_bytes())
    damaged[len(damaged) // 2] ^= 0xFF
    (tmp_path / "damaged.zip").write_bytes(damaged)
    newer = "INSERT INTO django_migrations (app, name, applied) VALUES ('games', '9999_later', '2030-01-01')"
    for source, complaint in [
        (tmp_path / "damaged.zip", "is damaged"),
        (tmp_path / "missing.zip", "No such file"),
        (altered(backup, tmp_path, newer), "newer MiA!"),
    ]:
        assert complaint in command(environment, "restore", source).stderr
    assert contents(data) == before


def test_the_demo_is_never_restored_into_a_live_server(demo, stand_in):
    environment, _, backup = demo
    assert "holds no mia.sqlite3" in command(environment | stand_in.environment("twilio"), "restore", backup).stderr


def test_a_ruined_database_is_replaced_and_kept(demo, tmp_path):
    environment, _, backup = demo
    ruins = {"demo.sqlite3": b"ruined", "demo.sqlite3-wal": b"stale", "secret-key": b"another"}
    for name, content in ruins.items():
        (tmp_path / name).write_bytes(content)
    done = command(environment | {"MIA_DATA_DIR": str(tmp_path), "MIA_SECRET_KEY": "another"}, "restore", backup)
    [kept] = tmp_path.glob("replaced-*")
    assert (done.returncode, contents(kept)) == (0, ruins)
    assert "MIA_SECRET_KEY is not the backup's key" in done.stderr


def test_backup_refuses_to_overwrite_and_to_pretend_on_postgresql(demo):
    environment, _, backup = demo
    assert "already exists" in command(environment, "backup", backup).stderr
    assert "There is no folder" in command(environment, "backup", backup.parent / "nightly").stderr
    on_postgres = environment | {"DATABASE_URL": f"postgres://mia@127.0.0.1:{free_port()}/mia"}
    assert "pg_dump" in command(on_postgres, "backup", backup.parent).stderr
