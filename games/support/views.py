"""The contact page: how to reach the operator, and for a signed-in player a form and what has been said."""

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from games.models import Player
from games.pages.front.legal import operator_facts
from games.pages.session import signed_in_player
from games.services.people.locks import acting_as
from games.services.refused import Refused
from games.support import threads
from notifications.wording import phrase


class NoteForm(forms.Form):
    words = forms.CharField(widget=forms.Textarea({"rows": 6, "cols": 30, "maxlength": threads.LONGEST_NOTE}))


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def contact(request: HttpRequest) -> HttpResponse:
    player = signed_in_player(request)
    form = NoteForm(request.POST if request.method == "POST" else None)
    if form.is_bound and player is None:
        return redirect(reverse("sign-in", query={"next": request.path}))
    if player and form.is_valid():
        try:
            with acting_as(player):
                threads.write(player, player.preferred_contact, form.cleaned_data["words"].replace("\r\n", "\n"))
        except Player.DoesNotExist:  # Joined to another account, or deleted, a moment ago.
            form.add_error("words", str(phrase("support.account_changed")))
        except Refused as refusal:
            form.add_error("words", refusal.reason.for_page)
        else:
            messages.success(request, gettext("Passed on. A person will read it."))
            return redirect("contact")
    facts = operator_facts() | {"longest": threads.LONGEST_NOTE, "a_day": threads.NOTES_A_DAY}
    if player:
        facts |= {
            "form": form,
            "notes": threads.notes_of(player.contacts()),
            "reader": threads.way_to(player.preferred_contact),
            "zone": player.zone,
        }
    return render(request, "support/contact.html", facts)
