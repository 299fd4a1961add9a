import gc

import pytest
from django.db.backends.signals import connection_created
from django.dispatch import receiver

import notifications.tasks  # noqa: F401  With no worker, nothing else registers them.
from games.services.tables import forecast
from notifications import correspondent, sending, timeline

pytest_plugins = [
    "pytester",
    "tests.releases.phrase_check",
    "tests.support.club",
    "tests.support.rig.fixtures",
    "tests.support.selection",
    "tests.support.stand_ins.fixtures",
]


def pytest_addoption(parser):
    parser.addoption("--rewrite-transcripts", action="store_true", help="Write what was sent into tests/conversations.")


def pytest_collection_finish():
    """Looking for garbage among the modules and the collected tests would take a tenth of the run."""
    gc.freeze()
    gc.set_threshold(20_000)


@receiver(connection_created)
def _reverse_unordered_rows(connection, **_):
    """Code that leans on the order of a query without one then fails here, and not now and again on PostgreSQL."""
    if connection.vendor == "sqlite":
        connection.connection.execute("PRAGMA reverse_unordered_selects = ON")


@pytest.fixture(autouse=True)
def _fresh_caches():
    """These are read once a process, and tests change what they were read from."""
    for cached in (timeline.skipped, sending.sender_for, correspondent.correspondent, forecast.recent_replies):
        cached.cache_clear()
