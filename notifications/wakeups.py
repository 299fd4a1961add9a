"""Tells a worker that the database has work for it. A wake-up that is lost only leaves it to the sweep."""

import logging

from celery import signature
from django.db import transaction

log = logging.getLogger(__name__)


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
    wake("notifications.tasks.deliver", channel)
