from http import HTTPStatus

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from games.accounts import overview
from games.accounts.forms.tables import NewTableForm
from games.accounts.views import seeking
from games.accounts.views.access import for_player
from games.models import Player
from games.pages.table.shown import PlayerView, SequelView
from games.services.people import players
from games.services.tables import options, rematch
from games.waitlist.models import Entry


@for_player
def your_tables(request: HttpRequest, player: Player) -> HttpResponse:
    form = NewTableForm(player, request.POST if request.method == "POST" else None)
    if form.submit():
        return redirect("table", form.opened_slug)
    if refusals := form.non_field_errors():
        messages.error(request, str(refusals[0]))
        return redirect("account")
    places, sequels = overview.open_places(player), rematch.waiting_for(player)
    may_open = players.may_open_tables(player)
    entry = None if may_open else Entry.objects.queue().filter(contact__owner__player=player).first()
    context = {
        "player": PlayerView.of(player),
        "places": places,
        "sequels": [SequelView.of(sequel) for sequel in sequels],
        "moves": sum(place.is_awaited for place in places) + len(sequels),
        "results": overview.results(player),
        "may_open": may_open,
        "waitlist_place": entry.place if entry else None,
        "quick_strikes": options.QUICK_STRIKES,
        "form": form,
        **seeking.panel(player),
    }
    status = HTTPStatus.BAD_REQUEST if form.is_bound else HTTPStatus.OK
    return render(request, "accounts/tables.html", context, status=status)
