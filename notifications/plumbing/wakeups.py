"""Tells a worker that the database has work for it. A wake-up that is lost only leaves it to the sweep."""

import logging
import math
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from time import monotonic

from celery import signature
from django.db import transaction

log = logging.getLogger(__name__)

PROCESS = "notifications.tasks.process"
DELIVER = "notifications.tasks.deliver"
SHARED_FOR_SECONDS = 0.25


@dataclass
class Kept:
    channel: str | None = None


_kept: ContextVar[Kept | None] = ContextVar("kept", default=None)


def wake(task: str, *arguments: int | str) -> None:
    transaction.on_commit(lambda: _publish(task, *arguments))


def _publish(task: str, *arguments: int | str) -> bool:
    try:
        signature(task, args=arguments).delay()
    except Exception as error:
        log.warning("The broker did not take %s (%s); the sweep will.", task, type(error).__name__)
        return False
    return True


def wake_inbox(message_id: int) -> None:
    wake(PROCESS, message_id)


class SharedWakeUp:
    """Lets one wake-up serve a rush of messages, since its task goes on to the others that are waiting.

    A message needs none of its own if, once it is committed, the last one's message has yet to be handled. Sharing
    lasts only a moment, so that a backlog draws in more workers, and a lost wake-up or a slow message holds up few.
    """

    def __init__(self, is_waiting: Callable[[int], bool]) -> None:
        self._is_waiting = is_waiting
        self._last = (0, -math.inf)  # Its message and its time. Threads that race for it cause only an extra wake-up.

    def wake_inbox(self, message_id: int) -> None:
        transaction.on_commit(lambda: self._publish_unless_shared(message_id), robust=True)

    def _publish_unless_shared(self, message_id: int) -> None:
        earlier_id, published_at = self._last
        if monotonic() - published_at < SHARED_FOR_SECONDS and earlier_id < message_id and self._is_waiting(earlier_id):
            return
        if _publish(PROCESS, message_id):
            self._last = (message_id, monotonic())


def wake_outbox(channel: str) -> None:
    if (kept := _kept.get()) and kept.channel in (None, channel):
        kept.channel = channel
    else:
        wake(DELIVER, channel)


@contextmanager
def keeping_one_channel() -> Iterator[Kept]:
    """The first channel to be woken is left to the caller, which saves a trip through the broker.

    Only one is, so that a slow provider never stands between a message and another provider.
    """
    kept = Kept()
    token = _kept.set(kept)
    try:
        yield kept
    except Exception:
        if kept.channel:  # The caller will not get to it, and what it has committed so far must still be sent.
            _publish(DELIVER, kept.channel)
        raise
    finally:
        _kept.reset(token)
