"""How an app hears from the services, which never import one."""

from django.dispatch import Signal

game_ended = Signal()
"""A game was played to its result. Sent once, with `sitting` and `letters`, by `Table`.

The table is locked and its seats' `Result` rows are written. A receiver runs in the last move's transaction, so what it
stores or adds to `letters` is committed with that move, and an exception undoes the move.
"""

players_merging = Signal()
"""Sent with `kept` and `absorbed`, by `Player`, just before `absorbed` is deleted. Their open tables are locked."""

player_leaving = Signal()
"""Sent with `player`, by `Player`, when their account is about to be deleted and still has its seats."""

player_renamed = Signal()
"""Sent with `player` and `letters`, by `Player`, once a name is saved. With `skip_busy`, wait for no lock."""

player_banned = Signal()
"""Sent with `player`, by `Player`, once they have been taken from their tables."""

ban_queried = Signal()
"""Sent with an `address` that we are about to write to unasked. A receiver returns True if it is banned."""

code_queried = Signal()
"""Sent with a `code` that a new table is about to take. A receiver returns True if it is in use."""
