"""A page takes a player's locks in the order that their message would, so the two cannot deadlock."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.conf import settings
from django.db import transaction

from games.letters import Letters
from games.models import Player
from games.services.refused import Refused
from notifications import limits, timeline
from notifications.limits import Pace
from notifications.models import Contact


@contextmanager
def acting_as(player: Player) -> Iterator[Letters]:
    """One transaction, whose letters are sent at its end. A refusal undoes all of it.

    An action that makes us write to anyone counts as one of the player's messages, against the same limits.
    Raises `Player.DoesNotExist` if the account was deleted, or joined to another, while we waited for its locks.
    """
    with transaction.atomic():
        contacts = lock_contacts(player)
        player.refresh_from_db()
        yield (letters := Letters(player))
        pace = limits.count_message(contacts[0], timeline.now()) if letters.writes_unasked else Pace.WITHIN_LIMIT
        if pace is not Pace.WITHIN_LIMIT:
            raise Refused("accounts.slow_down", for_today=contacts[0].day_size > settings.MIA_MESSAGES_PER_DAY)
        letters.send()


def lock_contacts(player: Player) -> list[Contact]:
    """While these locks are held, no message from the player is handled. Letters to them can still be queued."""
    theirs = Contact.objects.filter(owner__player=player).order_by("id")
    return list(theirs.select_for_update(no_key=True, of=["self"]))
