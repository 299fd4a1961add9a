"""A page takes a player's locks in the order that their message would, so the two cannot deadlock."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.core.exceptions import PermissionDenied
from django.db import transaction

from games.letters import Post
from games.models import Player
from notifications.models import Contact


@contextmanager
def acting_as(player: Player) -> Iterator[Post]:
    """One transaction, whose letters are sent at its end. A refusal undoes all of it."""
    with transaction.atomic():
        if not lock_contacts(player):
            raise PermissionDenied  # The account has just been deleted, or joined to another.
        player.refresh_from_db()
        yield (post := Post(player))
        post.send()


def lock_contacts(player: Player) -> list[Contact]:
    """Past this, no message of theirs is being acted on. Others can still write to them."""
    theirs = Contact.objects.filter(owner__player=player).order_by("id")
    return list(theirs.select_for_update(no_key=True, of=["self"]))
