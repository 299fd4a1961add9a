from contextlib import suppress
from http import HTTPStatus

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.translation import pgettext
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from games.accounts import links
from games.accounts.forms.base import words
from games.accounts.forms.sign_in import EmailLinkForm
from games.accounts.links import Flaw
from games.addresses import can_email_a_link
from games.commands.zones import find_zone
from games.models import Player
from games.pages import languages, session
from games.pages.clients import client_of
from games.pages.ways_in import WaysIn
from games.services.people import preferences
from games.services.people.locks import acting_as

LONGEST_NEXT_PATH = 200
ADDRESS_COOKIE = "link_sent_to"


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def ask_for_link(request: HttpRequest) -> HttpResponse:
    if request.method != "POST" or not can_email_a_link():
        if session.signed_in_player(request):
            return redirect(_next_path(request) or "account")
        return _offer_link(request, EmailLinkForm())
    form = EmailLinkForm(request.POST)
    if not form.is_valid():
        return _offer_link(request, form, HTTPStatus.BAD_REQUEST)
    address = form.cleaned_data["email"]
    if not links.email_link(address, client_of(request), _next_path(request)):
        form.add_error("email", words("too_many_emails"))
        return _offer_link(request, form, HTTPStatus.TOO_MANY_REQUESTS)
    response = redirect("sign-in-sent")
    # In a cookie, to keep the address out of URLs and so out of proxies' logs.
    response.set_signed_cookie(
        ADDRESS_COOKIE, address, max_age=links.MINUTES_VALID * 60, path=response.url, httponly=True
    )
    return response


@never_cache
@require_safe
def link_sent(request: HttpRequest) -> HttpResponse:
    address = request.get_signed_cookie(ADDRESS_COOKIE, default="")
    if not address:
        return redirect("sign-in")
    return render(request, "accounts/link_sent.html", {"address": address, "minutes": links.MINUTES_VALID})


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def use_link(request: HttpRequest, token: str) -> HttpResponse:
    """Only a POST spends the link, because mail scanners and link previews fetch whatever they see."""
    link = links.redeem(token) if request.method == "POST" else links.look_up(token)
    if isinstance(link, Flaw):
        status = HTTPStatus.NOT_FOUND if link is Flaw.UNKNOWN else HTTPStatus.GONE
        return _offer_link(request, EmailLinkForm(), status, flaw=link)
    player = link.sent_to.player
    if request.method != "POST":
        return render(request, "accounts/use_link.html", {"name": player.name, "sent_to": str(link.sent_to)})
    session.sign_in(request, link.sent_to)
    preferences.guess_language(player, languages.of_browser(request))
    _improve_guess(player, find_zone(request.POST.get("zone", "")))
    return redirect(link.next_path or "account")


@require_POST
def sign_out(request: HttpRequest) -> HttpResponse:
    request.session.flush()
    messages.success(request, words("signed_out"))
    return redirect("sign-in")


def _offer_link(
    request: HttpRequest, form: EmailLinkForm, status: int = HTTPStatus.OK, flaw: Flaw | None = None
) -> HttpResponse:
    context = {
        "form": form,
        "flaw": flaw,
        "next": _next_path(request),
        "can_email": can_email_a_link(),
        "ways": WaysIn(pgettext("keyword", "LINK")),
        "minutes": links.MINUTES_VALID,
    }
    return render(request, "accounts/sign_in.html", context, status=status)


def _next_path(request: HttpRequest) -> str:
    path = request.POST.get("next") or request.GET.get("next", "")
    is_ours = path.startswith("/") and path.isprintable() and url_has_allowed_host_and_scheme(path, None)
    return path if is_ours and len(path) <= LONGEST_NEXT_PATH else ""


def _improve_guess(player: Player, browser_zone: str | None) -> None:
    """Browsers that hide their zone report UTC."""
    if player.zone_is_guess and browser_zone not in (None, "UTC", player.zone):
        with suppress(Player.DoesNotExist), acting_as(player) as letters:
            preferences.guess_zone(player, str(browser_zone), letters)
