from collections.abc import Callable
from functools import wraps
from http import HTTPStatus

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache

from games.accounts.forms.base import words
from games.models import Player
from games.pages.session import signed_in_player

OPEN_TO_THE_BANNED = ("account-export", "account-delete")


def for_player(view: Callable[[HttpRequest, Player], HttpResponse]) -> Callable[[HttpRequest], HttpResponse]:
    @never_cache
    @wraps(view)
    def guarded(request: HttpRequest) -> HttpResponse:
        if (player := signed_in_player(request, even_if_banned=True)) is None:
            return redirect(reverse("sign-in", query={"next": request.path} if request.method == "GET" else None))
        if player.banned_at and request.path not in map(reverse, OPEN_TO_THE_BANNED):
            return render(request, "moderation/banned.html", status=HTTPStatus.FORBIDDEN)
        try:
            return view(request, player)
        except Player.DoesNotExist:  # Joined to another account, or deleted, since the line above.
            messages.error(request, words("just_changed"))
            return redirect("account")

    return guarded
