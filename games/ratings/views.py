from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from games.ratings import leaderboard
from games.ratings.scale import GAMES_TO_SETTLE


@require_safe
def leaderboard_page(request: HttpRequest) -> HttpResponse:
    context = {"leaders": leaderboard.best(leaderboard.LINES_ON_THE_PAGE), "games_to_settle": GAMES_TO_SETTLE}
    return render(request, "ratings/leaderboard.html", context)


@require_safe
def player_page(request: HttpRequest, slug: str) -> HttpResponse:
    if (standing := leaderboard.find(slug)) is None:
        raise Http404
    return render(request, "ratings/player.html", {"standing": standing})
