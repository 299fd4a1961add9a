from collections.abc import Callable
from functools import wraps

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.views.decorators.cache import never_cache

from games.accounts.forms.base import words
from games.models import Player
from games.pages.session import signed_in_player


def for_player(view: Callable[[HttpRequest, Player], HttpResponse]) -> Callable[[HttpRequest], HttpResponse]:
    @never_cache
    @wraps(view)
    def guarded(request: HttpRequest) -> HttpResponse:
        if (player := signed_in_player(request)) is None:
            return redirect(reverse("sign-in", query={"next": request.path} if request.method == "GET" else None))
        try:
            return view(request, player)
        except Player.DoesNotExist:  # Joined to another account, or deleted, since the line above.
            messages.error(request, words("just_changed"))
            return redirect("account")

    return guarded
