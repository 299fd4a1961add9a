"""A table's one address shows its lobby, then its game, then its story."""

from collections.abc import Callable
from functools import wraps
from http import HTTPStatus

from django.contrib import messages
from django.db import transaction
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.module_loading import import_string
from django.views.decorators.cache import cache_control, never_cache
from django.views.decorators.http import require_http_methods, require_safe
from django_htmx.http import HttpResponseClientRefresh

from games.bots.levels import Level
from games.models import Player, Table
from games.pages.session import signed_in_player
from games.pages.table import actions, blocking
from games.pages.table.board import Board, own_seat, version_of
from games.pages.table.joining import WaysToJoin
from games.pages.table.lobby_rules import LobbyRules
from games.pages.table.preview import preview_of
from games.pages.table.public import table_data
from games.pages.table.shown import SequelView
from games.pages.table.story import Story
from games.services import turn_timer
from games.services.people import stand_ins
from games.services.refused import Refused
from games.services.sitting import Sitting
from games.services.tables import presence, rematch

PREVIEW_KEEPS_SECONDS = 600
REFUSED_ADDRESS = "refused_address"  # In the session, from a refused invitation to the page that follows it.
LONGEST_ADDRESS = 254


def unlisted(view: Callable[[HttpRequest, Table], HttpResponse]) -> Callable[[HttpRequest, str], HttpResponse]:
    """Finds the table. Its link is its only key, so neither a search engine nor another host may learn it."""

    @wraps(view)
    def by_slug(request: HttpRequest, slug: str) -> HttpResponse:
        response = view(request, get_object_or_404(Table, slug=slug))
        response["X-Robots-Tag"], response["Referrer-Policy"] = "noindex", "same-origin"
        return response

    return by_slug


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
@unlisted
def table_page(request: HttpRequest, table: Table) -> HttpResponse:
    """Every POST redirects, since the page reloads itself when the game ends and would otherwise post again."""
    if request.method != "POST":
        return _page(request, table)
    player, action = signed_in_player(request), request.POST.get("do")
    try:
        notice = actions.act(table, player, request.POST)
    except Refused as refused:
        messages.error(request, refused.reason.for_page)
        if player and action == "invite":
            request.session[REFUSED_ADDRESS] = request.POST.get("email", "")[: actions.LONGEST_LIST]
        return redirect("table", table.slug)
    if notice:
        messages.success(request, notice.for_page)
    if action == "rematch":
        table = Table.objects.get(rematch_of=table)
    return redirect("table", table.slug)


@require_safe
@never_cache
@unlisted
def table_updates(request: HttpRequest, table: Table) -> HttpResponse:
    sitting, viewer = _visit(request, table)
    if sitting.table.is_finished:
        return HttpResponseClientRefresh()
    if request.GET.get("seen") == version_of(sitting, viewer):
        return HttpResponse(status=HTTPStatus.NO_CONTENT)
    return render(request, "tables/board.html", _context(request, sitting, viewer))


@require_safe
@never_cache
@unlisted
def table_json(request: HttpRequest, table: Table) -> HttpResponse:
    return JsonResponse(table_data(Sitting.for_show(table)))


@require_safe
@cache_control(max_age=PREVIEW_KEEPS_SECONDS)
@unlisted
def table_poster(request: HttpRequest, table: Table) -> HttpResponse:
    poster_of = import_string("games.pages.table.poster.poster_of")  # Most processes never need Pillow's memory.
    return HttpResponse(poster_of(stand_ins.sitting_for_reader(Sitting.for_show(table))), content_type="image/png")


def _page(request: HttpRequest, table: Table) -> HttpResponse:
    sitting, viewer = _visit(request, table)
    table = sitting.table
    if seat := own_seat(sitting, viewer):
        presence.note_visit(seat)
    context = _context(request, sitting, viewer) | {"preview": preview_of(sitting)}
    context["neighbours"] = blocking.neighbours(sitting, viewer)
    context["refused_address"] = request.session.pop(REFUSED_ADDRESS, "")
    if not table.is_finished:
        return render(request, "tables/live.html", context)
    if not table.has_begun:
        return render(request, "tables/closed.html", context)
    noted = request.GET.get("hash", "").strip().lower()
    check = {"noted_hash": noted, "noted_hash_fits": noted in table.seed_hashes}
    # A story gets shared, and the rematch's link would seat whoever read it, so only its players are given that.
    sequel = rematch.sequel_for(seat) if seat else None
    story = {"story": Story.of(sitting), "sequel": SequelView.of(sequel) if sequel else None}
    offer = {"offers_rematch": seat is not None and rematch.is_on_offer(sitting, seat.person)}
    return render(request, "tables/story.html", context | check | story | offer)


def _visit(request: HttpRequest, table: Table) -> tuple[Sitting, Player | None]:
    """Reads the table, and notes when the player to move first sees their turn.

    Reading needs no lock: the table's row is read before its seats, and `Sitting.of` leaves out any added since.
    """
    sitting, viewer = Sitting.for_show(table), signed_in_player(request)
    seat = own_seat(sitting, viewer)
    if seat and seat.is_to_move and table.shown_at is None:
        with transaction.atomic():
            sitting = Sitting.lock(table.pk)
            seat = own_seat(sitting, viewer)
            if seat and seat.is_to_move:
                turn_timer.mark_shown(seat)
        sitting = Sitting.for_show(sitting.table)
    return stand_ins.sitting_for_reader(sitting), viewer


def _context(request: HttpRequest, sitting: Sitting, viewer: Player | None) -> dict[str, object]:
    table, board = sitting.table, Board.of(sitting, viewer)
    page_url = table.url or request.build_absolute_uri(reverse("table", args=[table.slug]))
    return {
        "board": board,
        "table": board.table,
        "names": sitting.names,
        "page_url": page_url,
        "ways_in": WaysToJoin.at(table.code, page_url),
        "lobby_rules": LobbyRules.of(sitting) if table.is_lobby else None,
        "levels": list(Level),
    }
