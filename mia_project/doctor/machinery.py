"""The database, the broker, and the processes that do the work."""

import time
from collections.abc import Iterator

from django.conf import settings
from django.contrib.auth.models import User
from django.db import Error, connection
from django.db.migrations.executor import MigrationExecutor

from games.services.timing import heartbeat
from mia_project.celery import app
from mia_project.doctor.findings import Finding, Grade, first_line
from mia_project.monitoring.vitals import Trouble, refused_channels, since_sweep, take_vitals

PING_SECONDS = 5
LONGEST_WAIT_FOR_A_SWEEP = 30


def examine() -> Iterator[Finding]:
    yield (database := _database())
    yield from _broker()
    if database.grade is not Grade.OK:
        yield Finding(Grade.UNCHECKED, "Sweeps", "Beat and the worker are judged by what they write to the database.")
        return
    try:
        yield _sweeps()
        for trouble in take_vitals().troubles:
            if trouble not in (Trouble.SWEEP, Trouble.WEB):
                yield Finding(Grade.FAILED, "Queues", f"{trouble} See /admin/status/.")
        yield from _for_the_operator()
    except Error as error:
        yield Finding(Grade.FAILED, "Database", first_line(error))


def _for_the_operator() -> Iterator[Finding]:
    """A provider may take our credentials and still refuse every message."""
    for label in refused_channels():
        words = f"No {label} has gone out since the last one was refused or failed. See /admin/status/."
        yield Finding(Grade.WARNING, "Sending", words)
    if not settings.MIA_DEMO and not User.objects.filter(is_staff=True, is_active=True).exists():
        yield Finding(Grade.WARNING, "Admin", "Nobody can log in to answer support or reports. Run `createsuperuser`.")


def _database() -> Finding:
    name = f"{connection.display_name} ({connection.settings_dict['NAME']})"
    try:
        executor = MigrationExecutor(connection)
        missing = executor.migration_plan(executor.loader.graph.leaf_nodes())
    except Error as error:
        return Finding(Grade.FAILED, "Database", f"{name} does not answer: {first_line(error)}")
    if missing:
        return Finding(Grade.FAILED, "Database", f"{name} lacks {len(missing)} of its migrations. Run `migrate`.")
    return Finding(Grade.OK, "Database", f"{name} answers, and is migrated.")


def _broker() -> Iterator[Finding]:
    if settings.CELERY_BROKER_URL.startswith("memory:"):
        yield Finding(Grade.UNCHECKED, "Broker", "It is in the server's memory. A sweep proves that it works.")
        return
    try:
        with app.connection_for_write() as broker:
            broker.ensure_connection(max_retries=0)
            answers = app.control.ping(timeout=PING_SECONDS, limit=1, connection=broker)
    except Exception as error:  # Each transport has errors of its own.
        yield Finding(Grade.FAILED, "Broker", f"CELERY_BROKER_URL does not answer: {first_line(error)}")
        return
    yield Finding(Grade.OK, "Broker", "It answers.")
    if answers:
        yield Finding(Grade.OK, "Worker", "At least one answers a ping.")
    else:
        yield Finding(Grade.FAILED, "Worker", f"None answered a ping in {PING_SECONDS} s.")


def _sweeps() -> Finding:
    """Beat asks for the heartbeat and a worker writes it, so a fresh one proves both."""
    # A server that has only just started takes a tick to sweep.
    deadline = time.monotonic() + min(1.5 * settings.MIA_TICK_SECONDS, LONGEST_WAIT_FOR_A_SWEEP)
    while not (is_steady := heartbeat.is_steady()) and time.monotonic() < deadline:
        time.sleep(0.1)
    age = since_sweep()
    last = "The clocks were never swept." if age is None else f"The clocks were swept {age.total_seconds():.0f} s ago."
    if is_steady:
        return Finding(Grade.OK, "Sweeps", f"Beat and a worker are alive. {last}")
    if heartbeat.is_waiting_for_web():
        return Finding(Grade.FAILED, "Sweeps", f"{Trouble.WEB} Is the server running, with the providers set? {last}")
    return Finding(Grade.FAILED, "Sweeps", f"Beat or every worker is down: is the server running? {last}")
