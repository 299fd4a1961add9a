"""Keeps a server and a command that replaces its data from using the data folder at once.

The lock is an empty SQLite file's. That works wherever SQLite does, and a killed process leaves none behind.
"""

import sqlite3
from collections.abc import Iterator
from contextlib import AbstractContextManager, closing, contextmanager

from django.conf import settings
from django.core.management.base import CommandError


def in_service() -> AbstractContextManager[None]:
    return _locked("BEGIN", "The data is being restored or moved. Start the server when that has finished.")


def out_of_service() -> AbstractContextManager[None]:
    return _locked("BEGIN EXCLUSIVE", "A server is running on this data folder. Stop it first. Nothing was changed.")


@contextmanager
def _locked(begin: str, refusal: str) -> Iterator[None]:
    path = settings.MIA_DATA_DIR / "server.lock"
    try:
        lock = sqlite3.connect(path, timeout=0, isolation_level=None)
    except sqlite3.Error as error:
        raise CommandError(f"{path} cannot be opened: {error}") from error
    with closing(lock):
        try:
            lock.execute(begin)
            lock.execute("SELECT * FROM sqlite_master")  # A plain BEGIN locks nothing until it reads.
        except sqlite3.OperationalError as error:
            is_taken = error.sqlite_errorcode == sqlite3.SQLITE_BUSY
            raise CommandError(refusal if is_taken else f"{path} cannot be locked: {error}") from error
        yield
