"""Private servers for one test. Without their programs it is skipped, or fails where CI is set."""

import os

import pytest

from tests.support.rig.servers import MissingProgram, Postgres, Redis


@pytest.fixture
def postgres():
    yield from _running(Postgres(fsync="off"))


@pytest.fixture
def redis():
    yield from _running(Redis())


def _running(server):
    try:
        with server:
            yield server
    except MissingProgram as missing:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(str(missing))
