"""What matchmaking knows of how well people play."""

from collections.abc import Iterable
from typing import Any

from django.db.models import QuerySet

from games.ratings.models import Rating
from games.ratings.scale import PRIOR


def of(player_ids: "Iterable[int] | QuerySet[Any, int]") -> dict[int, float]:
    """Each player's skill on openskill's scale, settled or not. Someone unrated has the prior, 25.

    Give many ids as a flat `values_list`, which reaches the database as a subquery.
    """
    ids = player_ids if isinstance(player_ids, QuerySet) else list(player_ids)
    rated = dict(Rating.objects.filter(player__in=ids).values_list("player", "mu"))
    return {player_id: rated.get(player_id, PRIOR.mu) for player_id in ids}
