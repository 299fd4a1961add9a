"""Everything on the way in: storing a message, proving its sender, and handing it to the correspondent."""

from notifications.inbox.processing import (
    LONGEST_STORED_TEXT,
    discard,
    has_held_reply,
    has_more_after,
    has_set_aside,
    has_waiting,
    process,
    process_others,
    process_stuck,
    receive,
    retry,
)

__all__ = [
    "LONGEST_STORED_TEXT",
    "discard",
    "has_held_reply",
    "has_more_after",
    "has_set_aside",
    "has_waiting",
    "process",
    "process_others",
    "process_stuck",
    "receive",
    "retry",
]
