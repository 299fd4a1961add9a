import threading
from contextlib import closing

import pytest
from django.db import IntegrityError, OperationalError
from django.db.utils import ConnectionHandler

from mia_project.storage.sqlite3 import base
from tests.support.serving import wait_for


@pytest.fixture
def connect(tmp_path, django_db_blocker):
    def connect(timeout=20):
        options = {"transaction_mode": "IMMEDIATE", "timeout": timeout}
        database = {"ENGINE": "mia_project.storage.sqlite3", "NAME": tmp_path / "db", "OPTIONS": options}
        return closing(ConnectionHandler({"default": database})["default"])

    with django_db_blocker.unblock():
        with connect() as connection:
            connection.cursor().execute("CREATE TABLE numbers (number UNIQUE)")
        yield connect


def begin(connection):
    connection.set_autocommit(False, force_begin_transaction_with_broken_autocommit=True)


def write(connection, number):
    connection.cursor().execute("INSERT INTO numbers VALUES (%s)", [number])


def test_writers_are_served_in_the_order_they_came(connect, tmp_path):
    def write_alone(number):
        with connect() as connection:
            write(connection, number)

    with connect() as first:
        begin(first)
        line = base._turnstiles[str(tmp_path / "db")]._line
        threads = [threading.Thread(target=write_alone, args=[number]) for number in range(8)]
        for place, thread in enumerate(threads, 2):
            thread.start()
            wait_for(lambda place=place: len(line) == place, "a place in line")
        first.commit()
        for thread in threads:
            thread.join()
        assert first.cursor().execute("SELECT number FROM numbers ORDER BY rowid").fetchall() == [
            (n,) for n in range(8)
        ]


@pytest.mark.parametrize("ending", ["commit", "rollback", "close"])
def test_a_writer_that_gave_up_or_failed_holds_nobody_up(connect, ending):
    with connect() as first, connect(timeout=0.01) as second:
        begin(first)
        with pytest.raises(OperationalError, match="locked"):
            write(second, 1)
        getattr(first, ending)()
        write(second, 1)
        with pytest.raises(IntegrityError):
            write(second, 1)
        write(second, 2)
