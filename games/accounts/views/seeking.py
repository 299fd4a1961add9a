"""The pool on the site: a page that enters it, leaves it, and watches for the table."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from games.accounts.views.access import for_player
from games.matchmaking import pool
from games.models import Player
from games.pages.table.shown import PlayerView
from games.services.people import players
from games.services.people.locks import acting_as
from games.services.refused import Refused


@for_player
def seek(request: HttpRequest, player: Player) -> HttpResponse:
    if request.method == "POST":
        try:
            with acting_as(player) as letters:
                (pool.leave if request.POST.get("do") == "leave" else pool.enter)(player, letters)
        except Refused as refusal:
            messages.error(request, str(refusal.reason))
        return redirect("seek")
    context = {"player": PlayerView.of(player), "may_open": players.may_open_tables(player)} | panel(player)
    if "HX-Request" not in request.headers:
        return render(request, "matchmaking/page.html", context)
    # The page of someone who is waiting asks every few seconds, and moves on when the wait is over.
    if context["seeking"]:
        return HttpResponse(status=204)
    seat = player.seats.filter(active=True, table__is_matched=True).select_related("table").order_by("pk").last()
    onward = redirect("table", seat.table.slug) if seat else redirect("seek")
    return HttpResponse(headers={"HX-Redirect": onward.url})


def panel(player: Player) -> dict[str, object]:
    """What `matchmaking/panel.html` shows."""
    wait = pool.wait_of(player)
    if wait is None:
        return {"seeking": None}
    return {"seeking": pool.outlook(wait).facts, "is_ready": wait.is_ready}
