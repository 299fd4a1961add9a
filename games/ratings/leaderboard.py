"""What is shown of ratings: to their owners, and to everyone for those who opt in."""

from dataclasses import asdict, dataclass
from typing import Any

from django.db.models import QuerySet

from games.letters import Letters
from games.models import Player
from games.models.tables import new_slug
from games.ratings.models import Rating
from games.ratings.scale import GAMES_TO_SETTLE
from games.services.people import names
from games.services.refused import Refused
from notifications.wording import phrase

LINES_ON_THE_PAGE = 100
LINES_IN_A_MESSAGE = 3


@dataclass(frozen=True)
class Standing:
    """All that a page or a message is given."""

    name: str
    points: int | None
    games: int
    wins: int
    games_to_go: int
    slug: str | None

    @classmethod
    def of(cls, rating: Rating) -> "Standing":
        name = _public_name(rating.player) or str(phrase("ratings.nameless"))
        return cls(name, rating.points, rating.games, rating.wins, rating.games_to_go, rating.slug)


def standing_of(player: Player) -> Standing:
    return Standing.of(_rating_of(player))


def best(most: int) -> list[Standing]:
    settled = _public().filter(games__gte=GAMES_TO_SETTLE)
    return [Standing.of(rating) for rating in settled.order_by("-mu", "pk")[:most]]


def find(slug: str) -> Standing | None:
    rating = _public().filter(slug=slug).first()
    return Standing.of(rating) if rating else None


def tell_rating(player: Player, letters: Letters) -> None:
    """The line that follows STATS."""
    if (own := standing_of(player)).games:
        letters.answer.say("ratings.own", own=asdict(own))


def answer(player: Player, on: bool | None, letters: Letters) -> None:
    """Opts in or out. With None, it only tells them how things stand."""
    if on is None:
        leaders = [asdict(each) for each in best(LINES_IN_A_MESSAGE)]
        letters.answer.say("ratings.leaders", leaders=leaders, own=asdict(standing_of(player)))
    elif on:
        if not _public_name(player):
            raise Refused("ratings.needs_name")
        Rating.objects.get_or_create(player=player)
        Rating.objects.filter(player=player, slug=None).update(slug=new_slug())
        letters.answer.say("ratings.listed", own=asdict(standing_of(player)))
    else:
        Rating.objects.filter(player=player).update(slug=None)
        letters.answer.say("ratings.unlisted")


def export(player: Player) -> dict[str, Any]:
    rating = _rating_of(player)
    return {field: getattr(rating, field) for field in ("points", "mu", "sigma", "games", "wins")} | {
        "on_leaderboard": rating.slug is not None
    }


def _rating_of(player: Player) -> Rating:
    rating = Rating.objects.filter(player=player).first() or Rating()
    rating.player = player
    return rating


def _public() -> QuerySet[Rating]:
    return Rating.objects.filter(slug__isnull=False, player__banned_at=None).select_related("player")


def _public_name(player: Player) -> str:
    """Empty if strangers may not see it. It is checked at each showing, since a listed player can change it."""
    return player.name if names.fit_for_strangers(player.name) else ""
