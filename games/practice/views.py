from http import HTTPStatus

from django.db import transaction
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from games.bots.levels import Level
from games.pages.clients import client_of
from games.pages.ladder import play_in
from games.practice import playing
from games.practice.models import PracticeGame
from games.practice.scene import Scene
from games.services.refused import Refused
from notifications.wording import Phrase

GAME_KEY = "practice"


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def practice(request: HttpRequest) -> HttpResponse:
    """Only a POST stores anything."""
    if request.method != "POST":
        return _show(request)
    try:
        _act(request)
    except playing.TooManyGames as refused:
        return _show(request, HTTPStatus.TOO_MANY_REQUESTS, refused.reason)
    except Refused as refused:
        return _show(request, HTTPStatus.CONFLICT, refused.reason)
    return _show(request) if _wants_a_part(request) else redirect("practice")


def _show(request: HttpRequest, status: HTTPStatus = HTTPStatus.OK, refusal: Phrase | None = None) -> HttpResponse:
    game = _own_game(request).first()
    page = {
        "scene": game and Scene(game),
        "levels": list(Level),
        "refusal": refusal,
        "is_still": refusal is not None or request.POST.get("do") == "coach",
    }
    return render(
        request, "practice/part.html" if _wants_a_part(request) else "practice/page.html", page, status=status
    )


def _own_game(request: HttpRequest) -> QuerySet[PracticeGame]:
    key = request.session.get(GAME_KEY)
    return PracticeGame.objects.filter(pk=key) if key else PracticeGame.objects.none()


def _wants_a_part(request: HttpRequest) -> bool:
    return "HX-Request" in request.headers


@transaction.atomic
def _act(request: HttpRequest) -> None:
    game = _own_game(request).select_for_update().first()
    form, action = request.POST, request.POST.get("do")
    if action == "play":  # The landing page's button knows of no game, so it must not end one.
        if game is None or game.state.winner is not None:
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
