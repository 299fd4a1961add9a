"""Changes ratings: when a matched game ends, and when two accounts are joined."""

from django.db import connection

from games.models import Player, Result, Seat
from games.ratings import scale
from games.ratings.models import AssistedSeat, RatedGame, Rating
from games.services.sitting import Sitting

LOCK_KEY = 0x4D6941_01  # Any number that no other advisory lock in the database uses.


def rate(sitting: Sitting, **_: object) -> None:
    table = sitting.table
    if not table.is_matched or table.rematch_of_id or any(seat.bot for seat in sitting.seats):
        return
    places = dict(Result.objects.filter(seat__table=table).values_list("seat", "place"))
    if not places or not RatedGame.objects.get_or_create(table=table)[1]:
        return
    _lock_ratings()
    seats = [seat for seat in sitting.seats if seat.pk in places]
    ratings = {seat.pk: Rating.objects.get_or_create(player=seat.player)[0] for seat in seats if seat.player}
    assisted = set(AssistedSeat.objects.filter(seat__table=table).values_list("seat", flat=True))
    # A deleted account's rating went with it, so its seat counts as a newcomer's.
    before = [ratings[seat.pk].estimate if seat.pk in ratings else scale.PRIOR for seat in seats]
    for seat, after in zip(seats, scale.after_game(before, [places[seat.pk] for seat in seats]), strict=True):
        rating = ratings.get(seat.pk)
        if rating is None or (seat.pk in assisted and after.mu > rating.mu):
            continue
        rating.mu, rating.sigma = after.mu, after.sigma
        rating.games += 1
        rating.wins += places[seat.pk] == 1
        rating.save(update_fields=["mu", "sigma", "games", "wins"])


def note_bot(instance: Seat, raw: bool, **_: object) -> None:
    """A bot's moves look like anyone's, so the game's history could not tell us afterwards."""
    if instance.held_by_bot and not raw and instance.table.is_matched:
        AssistedSeat.objects.bulk_create([AssistedSeat(seat=instance)], ignore_conflicts=True)


def merge(kept: Player, absorbed: Player, **_: object) -> None:
    """Each rating weighs as its games do. Only `kept` can have agreed to be listed under the name that stays.

    Their unfinished tables are locked, so no game of theirs ends meanwhile.
    """
    theirs = Rating.objects.filter(player=absorbed, games__gt=0).first()
    if theirs is None:
        return
    ours = Rating.objects.get_or_create(player=kept)[0]
    ours.mu = (ours.mu * ours.games + theirs.mu * theirs.games) / (ours.games + theirs.games)
    ours.sigma = min(ours.sigma, theirs.sigma)
    ours.games += theirs.games
    ours.wins += theirs.wins
    ours.save(update_fields=["mu", "sigma", "games", "wins"])


def _lock_ratings() -> None:
    """One lock for all ratings, taken after the tables' and held until the commit. SQLite has one writer anyway.

    Locking rows in order would not do: one message or one deletion can end several games, each with other players.
    """
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute("SELECT pg_advisory_xact_lock(%s)", [LOCK_KEY])
