import pytest
from django.db import connection

from mia_project.processes import connections

pytestmark = [
    pytest.mark.skipif(connection.vendor != "postgresql", reason="SQLite has no server to lose."),
    pytest.mark.django_db(transaction=True),
]


@pytest.fixture(autouse=True)
def _just_checked(monkeypatch):
    monkeypatch.setattr(connections, "monotonic", lambda: 1000)
    monkeypatch.setattr(connections, "_last_asked", connections._LastAsked())  # Others leave a real time in it.
    connection.ensure_connection()
    connections.drop_if_broken()


def test_a_connection_that_the_server_has_just_closed_is_replaced():
    other = connection.copy()
    with other.cursor() as cursor:
        cursor.execute("SELECT pg_terminate_backend(%s, 30000)", [connection.connection.info.backend_pid])
    other.close()
    connections.drop_if_broken()
    with connection.cursor() as cursor:
        assert cursor.execute("SELECT 1").fetchone() == (1,)


def test_a_silent_server_is_asked_only_when_it_has_not_been_for_a_while(monkeypatch):
    kept = connection.connection
    monkeypatch.setattr(connection, "is_usable", lambda: False)
    connections.drop_if_broken()
    assert connection.connection is kept
    monkeypatch.setattr(connections, "monotonic", lambda: 1002)
    connections.drop_if_broken()
    assert connection.connection is None
