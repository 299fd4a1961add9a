from django.contrib import messages
from django.db import transaction
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from games.bots.levels import Level
from games.pages.clients import client_of
from games.pages.ladder import play_in
from games.practice import playing
from games.practice.models import PracticeGame
from games.practice.scene import Phase, Scene
from games.services.refused import Refused

GAME_KEY = "practice"


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def practice(request: HttpRequest) -> HttpResponse:
    """Only a POST stores anything. It always redirects, so that a second tap can be given the same answer."""
    if request.method != "POST":
        return _show(request)
    try:
        _act(request)
        has_moved = request.POST.get("do") != "coach"
    except Refused as refused:
        messages.error(request, str(refused.reason))
        has_moved = False
    return redirect(reverse("practice", query=None if has_moved else {"still": 1}))


def _show(request: HttpRequest) -> HttpResponse:
    """`?still` keeps the last move's animation from playing again. htmx gets only the part that it replaces."""
    game = _own_game(request).first()
    page = {"scene": game and Scene.of(game), "levels": list(Level), "is_still": "still" in request.GET}
    return render(request, "practice/part.html" if "HX-Request" in request.headers else "practice/page.html", page)


def _own_game(request: HttpRequest) -> QuerySet[PracticeGame]:
    key = request.session.get(GAME_KEY)
    return PracticeGame.objects.filter(pk=key) if key else PracticeGame.objects.none()


@transaction.atomic
def _act(request: HttpRequest) -> None:
    game = _own_game(request).select_for_update().first()
    form, action = request.POST, request.POST.get("do")
    if action == "play":  # The landing page's button knows of no game, so it must not end one or its unread review.
        if game is None or Scene.of(game).phase is Phase.REVIEW:
            _start(request, game.level if game else Level.EASY, game)
    elif game and action == "coach":
        playing.switch_coach(game, on=form.get("coach") == "on")
    elif game and form.get("at") != game.position:
        raise Refused("table_page.moved_on")
    elif action == "start":
        _start(request, form.get("level", ""), game)
    elif game:
        _act_in(game, form)
    else:
        raise Refused("practice_page.gone")


def _start(request: HttpRequest, level: str, replacing: PracticeGame | None) -> None:
    if level not in list(Level):
        raise Refused("table_page.unreadable")
    request.session[GAME_KEY] = playing.start(Level(level), client_of(request), replacing).pk


def _act_in(game: PracticeGame, form: QueryDict) -> None:
    match form.get("do"):
        case "next":
            playing.go_on(game)
        case "roll" | "call" | "claim":
            playing.move(game, play_in(form))
        case _:
            raise Refused("table_page.unreadable")
