"""Adding a channel, and taking one's data or leave."""

from http import HTTPStatus

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.urls import reverse

from games.accounts import connecting, deleting
from games.accounts.export import export
from games.accounts.forms.base import words
from games.accounts.forms.tables import active_seats
from games.accounts.views.access import for_player
from games.models import Player
from games.pages.ways_in import WaysIn
from games.services.people.locks import acting_as
from games.services.refused import Refused

CODE_KEY = "connect_code"


@for_player
def connect(request: HttpRequest, player: Player) -> HttpResponse:
    """A POST makes a code, and the page shows it for as long as it can be used."""
    if request.method == "POST":
        try:
            with acting_as(player):
                request.session[CODE_KEY] = connecting.issue_code(player)
        except Refused as refusal:
            messages.error(request, refusal.reason.for_page, extra_tags="channels")
        else:
            return redirect("account-connect")
    elif minutes := connecting.minutes_left(player, digits := request.session.get(CODE_KEY, "")):
        # In English on every page: the other phone may play in another language, and English is always read.
        context = {"digits": digits, "minutes": minutes, "ways": WaysIn(f"CONNECT {digits}")}
        return render(request, "accounts/connect.html", context)
    return redirect(reverse("account-settings", fragment="channels"))


@for_player
def download(request: HttpRequest, player: Player) -> HttpResponse:
    attachment = {"Content-Disposition": 'attachment; filename="mia-account.json"'}
    return JsonResponse(export(player), headers=attachment, json_dumps_params={"indent": 2})


@for_player
def delete(request: HttpRequest, player: Player) -> HttpResponse:
    if request.POST.get("sure"):
        deleting.delete_account(player)
        request.session.flush()
        return redirect("account-deleted")
    error = words("confirm_deletion") if request.method == "POST" else ""
    context = {"codes": [seat.table.code for seat in active_seats(player)], "error": error}
    return render(request, "accounts/delete.html", context, status=HTTPStatus.BAD_REQUEST if error else HTTPStatus.OK)
