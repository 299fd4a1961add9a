"""Finds that a thread's kept database connection has broken, before a request or a task would fail on it.

Django's `CONN_HEALTH_CHECKS` asks the server every time, which is a tenth of a webhook's work.
"""

import selectors
import threading
from time import monotonic

from django.db import DEFAULT_DB_ALIAS, connections

TRUSTED_FOR_SECONDS = 1


class _LastAsked(threading.local):
    at = 0.0


_last_asked = _LastAsked()


def drop_if_broken() -> None:
    """A server that hangs up shows on the socket. One that vanishes does not, so it is still asked once a second."""
    database = connections[DEFAULT_DB_ALIAS]
    if database.vendor != "postgresql" or database.connection is None or database.in_atomic_block:
        return
    driver = database.connection
    if driver.closed or monotonic() - _last_asked.at > TRUSTED_FOR_SECONDS or _has_spoken(driver.fileno()):
        _last_asked.at = monotonic()
        if not database.is_usable():
            database.close()


def _has_spoken(socket: int) -> bool:
    with selectors.DefaultSelector() as selector:
        selector.register(socket, selectors.EVENT_READ)
        return bool(selector.select(timeout=0))
