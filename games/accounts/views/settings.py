from collections.abc import Callable
from functools import partial
from http import HTTPStatus

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse

from games.accounts import overview
from games.accounts.forms.base import PlayerForm, words
from games.accounts.forms.blocks import BlocksForm
from games.accounts.forms.language import LanguageForm
from games.accounts.forms.leaderboard import LeaderboardForm
from games.accounts.forms.personal import ChannelsForm, FollowForm, MutesForm, NameForm, NightsForm
from games.accounts.forms.tables import AwayForm, OrdersForm, active_seats
from games.accounts.views.access import for_player
from games.models import Player, PlayerContact
from games.pages import session
from games.pages.table.shown import PlayerView
from games.services.people import stats
from notifications import timeline


@for_player
def settings_page(request: HttpRequest, player: Player) -> HttpResponse:
    """Each section is a form of its own. One that is refused comes back as it was typed, with the reason."""
    posted = request.POST.get("section")
    forms = {
        section: make(player, request.POST if section == posted else None, auto_id=f"{section}-%s")
        for section, make in _sections(player).items()
    }
    if posted in forms and (answer := forms[posted].submit()):
        if session.signed_in_player(request) is None:  # They removed the channel that they signed in by.
            session.sign_in(request, PlayerContact.objects.get(contact=player.preferred_contact))
        messages.success(request, answer, extra_tags=posted)
        return redirect(reverse("account-settings", fragment=posted))
    if posted and posted not in forms:
        messages.error(request, words("table_is_over"), extra_tags="orders")
        return redirect(reverse("account-settings", fragment="orders"))
    places = overview.attendance(player)
    context = {
        "player": PlayerView.of(player),
        "forms": forms,
        "orders": {section: form for section, form in forms.items() if isinstance(form, OrdersForm)},
        "contacts": [
            overview.ContactView.of(player, each, each.via.write_address(each.address)) for each in player.contacts()
        ],
        "places": places,
        "is_away": any(place.away_until or place.held_by_bot for place in places),
        "record": stats.record_of(player),
        "now": player.local_time(timeline.now()),
    }
    return render(
        request, "accounts/settings.html", context, status=HTTPStatus.BAD_REQUEST if posted else HTTPStatus.OK
    )


def _sections(player: Player) -> dict[str, Callable[..., PlayerForm]]:
    return {
        "name": NameForm,
        "language": LanguageForm,
        "channels": ChannelsForm,
        "nights": NightsForm,
        "follow": FollowForm,
        "away": AwayForm,
        "mutes": MutesForm,
        "blocks": BlocksForm,
        "rating": LeaderboardForm,
        **{f"orders-{seat.table.code}": partial(OrdersForm, seat=seat) for seat in active_seats(player)},
    }
