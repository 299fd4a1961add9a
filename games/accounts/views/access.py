from collections.abc import Callable
from functools import wraps

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.views.decorators.cache import never_cache

from games.models import Player
from games.pages.session import signed_in_player


def for_player(view: Callable[[HttpRequest, Player], HttpResponse]) -> Callable[[HttpRequest], HttpResponse]:
    @never_cache
    @wraps(view)
    def guarded(request: HttpRequest) -> HttpResponse:
        if player := signed_in_player(request):
            return view(request, player)
        return redirect(reverse("sign-in", query={"next": request.path} if request.method == "GET" else None))

    return guarded
