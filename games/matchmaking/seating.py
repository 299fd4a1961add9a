"""Turns people in the pool into a table that has no host, and begins its game."""

from collections.abc import Collection
from datetime import timedelta

from django.conf import settings
from django.db import transaction

from games.engine.rules import HouseRules
from games.letters import Letters
from games.matchmaking import pool
from games.matchmaking.models import Wait
from games.models import Table
from games.services.people import blocks
from games.services.tables import lobby, setup
from notifications.models import Contact

RULES = HouseRules(strikes=2)
LONGEST_TURN = timedelta(hours=4)
ENDS_AFTER = timedelta(days=3)


@transaction.atomic
def seat(player_ids: Collection[int]) -> Table | None:
    """None if any of them has left, been seated or blocked another since the plan was made, or is busy this instant."""
    if not hold(player_ids):
        return None
    waits = pool.seatable(player_ids).select_related("player__preferred_contact")
    people = [wait.player for wait in waits.order_by("since", "pk")]
    avoided = frozenset[int]().union(*blocks.avoided_by(list(player_ids)).values())
    if len(people) < len(player_ids) or not avoided.isdisjoint(player_ids):
        return None

    turn_length = min(timedelta(seconds=settings.MIA_TURN_SECONDS), LONGEST_TURN)
    sitting, letters = setup.new_table(None, RULES, turn_length), Letters()
    table = sitting.table
    table.is_matched, table.ends_after = True, ENDS_AFTER
    table.save()
    for player in people:
        pool.remove(player)
        setup.seat_latecomer(sitting, player, letters)
    terms = lobby.describe(sitting, with_forecast=False)
    for own in sitting.people:
        others = [other.name for other in sitting.people if other != own]
        letters.to(own).say("matchmaking.seated", names=others, url=table.url, **terms)
    lobby.start(sitting, letters)
    letters.send()
    return table


def hold(player_ids: Collection[int]) -> bool:
    """Takes the locks that these players' own messages take, and says whether it got them all.

    It waits for nobody, so two workers cannot deadlock, in whatever order they meet the same people.
    """
    contacts = Contact.objects.filter(owner__player__in=player_ids)
    held = contacts.select_for_update(no_key=True, skip_locked=True, of=["self"]).values_list("pk", flat=True)
    return len(held) == contacts.count() and Wait.objects.filter(player__in=player_ids).count() == len(player_ids)
