"""Tells a worker that the database has work for it. A wake-up that is lost only leaves it to the sweep."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass

from celery import signature
from django.db import transaction

log = logging.getLogger(__name__)


@dataclass
class Kept:
    channel: str | None = None


_kept: ContextVar[Kept | None] = ContextVar("kept", default=None)


def wake(task: str, *arguments: int | str) -> None:
    def publish() -> None:
        try:
            signature(task, args=arguments).delay()
        except Exception as error:
            log.warning("The broker did not take %s (%s); the sweep will.", task, type(error).__name__)

    transaction.on_commit(publish)


def wake_inbox(message_id: int) -> None:
    wake("notifications.tasks.process", message_id)


def wake_outbox(channel: str) -> None:
    if (kept := _kept.get()) and kept.channel in (None, channel):
        kept.channel = channel
    else:
        wake("notifications.tasks.deliver", channel)


@contextmanager
def keeping_one_channel() -> Iterator[Kept]:
    """The first channel to be woken is left to the caller, which saves a trip through the broker.

    Only one is, so that a slow provider never stands between a message and another provider.
    """
    kept = Kept()
    token = _kept.set(kept)
    try:
        yield kept
    finally:
        _kept.reset(token)
