"""Everything on the way out: queueing a message, sending it, and what the provider says of it afterwards."""

from notifications.outbox.queueing import (
    Notice,
    abandon,
    addressed,
    enqueue,
    has_ready,
    notify,
    queue_of,
    release,
    retry,
)

__all__ = ["Notice", "abandon", "addressed", "enqueue", "has_ready", "notify", "queue_of", "release", "retry"]
