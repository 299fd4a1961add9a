"""What the player's views share."""

from collections.abc import Callable
from functools import wraps
from urllib.parse import quote

import phonenumbers
from django.conf import settings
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


def ways_to_send(message: str) -> dict[str, str]:
    """For `accounts/ways_to_send.html`: links that open the reader's own app with the message written."""
    ways, number, address = {"message": message}, settings.MIA_PHONE_NUMBER, settings.MIA_EMAIL_ADDRESS
    if number:
        ways |= {"number": written_number(number), "sms": f"sms:{number}?&body={quote(message)}"}
    if address:
        ways |= {"address": address, "mailto": f"mailto:{address}?subject=MiA!&body={quote(message)}"}
    return ways


def written_number(number: str) -> str:
    try:
        return phonenumbers.format_number(phonenumbers.parse(number), phonenumbers.PhoneNumberFormat.INTERNATIONAL)
    except phonenumbers.NumberParseException:
        return number
