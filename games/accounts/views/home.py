from http import HTTPStatus

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from games.accounts import overview
from games.accounts.forms.tables import NewTableForm
from games.accounts.views.access import for_player
from games.models import Player
from games.services.people import players
from games.services.tables import options, rematch
from games.waitlist.models import Entry


@for_player
def your_tables(request: HttpRequest, player: Player) -> HttpResponse:
    form = NewTableForm(player, request.POST if request.method == "POST" else None)
    if form.submit():
        return redirect("table", form.table.slug)
    if refusals := form.non_field_errors():
        messages.error(request, str(refusals[0]))
        return redirect("account")
    places, sequels = overview.open_places(player), rematch.waiting_for(player)
    context = {
        "player": player,
        "places": places,
        "sequels": sequels,
        "moves": sum(place.seat.is_to_move for place in places) + len(sequels),
        "results": overview.results(player),
        "may_open": players.may_open_tables(player),
        "waitlist_entry": Entry.objects.queue().filter(contact__owner__player=player).first(),
        "quick_strikes": options.QUICK_STRIKES,
        "form": form,
    }
    status = HTTPStatus.BAD_REQUEST if form.is_bound else HTTPStatus.OK
    return render(request, "accounts/tables.html", context, status=status)
