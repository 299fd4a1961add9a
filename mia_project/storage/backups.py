"""A backup is a zip of two files: a snapshot of SQLite's database, and the secret key."""

import os
import shutil
import sqlite3
import tempfile
import zipfile
import zlib
from contextlib import closing
from pathlib import Path

from django.conf import settings
from django.core.management import call_command
from django.core.management.base import CommandError
from django.db import connection
from django.db.migrations.loader import MigrationLoader
from django.utils import timezone

from games.services.timing import restoring
from mia_project.storage.folder import KEY_FILE
from mia_project.storage.lock import out_of_service


def back_up(target: Path) -> None:
    database = _database_file()
    if not database.is_file():
        raise CommandError(f"There is no database at {database}. Is MIA_DATA_DIR what the server uses?")
    if target.exists():
        raise CommandError(f"{target} already exists. Choose another name.")
    # Only its owner can enter a temporary folder, and the target appears whole or not at all.
    with tempfile.TemporaryDirectory(dir=target.parent, prefix=".backup-") as scratch:
        snapshot, draft = Path(scratch, database.name), Path(scratch, "draft.zip")
        with closing(sqlite3.connect(database, timeout=20)) as live, closing(sqlite3.connect(snapshot)) as copy:
            live.backup(copy)
        _check(snapshot)
        draft.touch(mode=0o600)
        with draft.open("wb") as file:
            with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
                archive.write(snapshot, database.name)
                archive.writestr(KEY_FILE, str(settings.SECRET_KEY))
            file.flush()
            os.fsync(file.fileno())
        draft.replace(target)


def restore(source: Path) -> Path | None:
    """Returns the folder that now holds what was replaced, if there was anything."""
    database = _database_file()
    with out_of_service(), tempfile.TemporaryDirectory(dir=database.parent, prefix=".restore-") as scratch:
        snapshot, key = _unpack(source, database.name, Path(scratch))
        _check(snapshot)
        connection.close()
        replaced = _set_aside(database)
        shutil.move(key, settings.MIA_DATA_DIR / KEY_FILE)
        snapshot.replace(database)
        call_command("migrate", verbosity=0, skip_checks=True)
        restoring.resume_games()
    return replaced


def _database_file() -> Path:
    if connection.vendor != "sqlite":
        raise CommandError(
            "This is for SQLite. On PostgreSQL, use pg_dump and keep MIA_SECRET_KEY. "
            "To restore, use pg_restore, then `migrate` and `after_restore`."
        )
    return Path(connection.settings_dict["NAME"])


def _unpack(source: Path, database_name: str, folder: Path) -> tuple[Path, Path]:
    try:
        with zipfile.ZipFile(source) as archive:
            if KEY_FILE not in archive.namelist():
                raise CommandError(f"{source} is not a backup of MiA!.")
            if database_name not in archive.namelist():
                raise CommandError(
                    f"{source} holds no {database_name}. The demo and a live server cannot use each other's backups, "
                    "so set the providers as they were when it was made."
                )
            snapshot, key = (Path(archive.extract(name, folder)) for name in (database_name, KEY_FILE))
    except (zipfile.BadZipFile, zlib.error, EOFError) as error:
        raise CommandError(f"{source} is damaged, or is not a backup: {error}") from error
    for path in (snapshot, key):
        path.chmod(0o600)
        with path.open("r+b") as file:
            os.fsync(file.fileno())
    return snapshot, key


def _check(snapshot: Path) -> None:
    try:
        with closing(sqlite3.connect(snapshot)) as database:
            (verdict,) = database.execute("PRAGMA integrity_check(1)").fetchone()
            applied = set(database.execute("SELECT app, name FROM django_migrations"))
    except sqlite3.DatabaseError as error:
        raise CommandError(f"The database is damaged, or is not MiA!'s: {error}") from error
    if verdict != "ok":
        raise CommandError(f"The database is damaged: {verdict}")
    if unknown := applied - MigrationLoader(None).disk_migrations.keys():
        raise CommandError(f"The database is from a newer MiA! ({'.'.join(min(unknown))}). Upgrade first.")


def _set_aside(database: Path) -> Path | None:
    """Moves the old files without opening them, since they may be damaged."""
    journals = (database.with_name(f"{database.name}-{suffix}") for suffix in ("wal", "shm", "journal"))
    present = [path for path in (database, *journals, settings.MIA_DATA_DIR / KEY_FILE) if path.exists()]
    if not present:
        return None
    folder = Path(tempfile.mkdtemp(dir=database.parent, prefix=f"replaced-{timezone.now():%Y%m%d-%H%M%S}-"))
    for path in present:
        shutil.move(path, folder)
    return folder
