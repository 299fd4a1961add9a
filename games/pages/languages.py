"""Which language a page is in."""

from django.conf import settings
from django.http import HttpRequest
from django.urls import reverse
from django.utils.translation import get_supported_language_variant
from django.utils.translation.trans_real import parse_accept_lang_header

from games.models import PlayerContact
from games.pages.session import PROOF_KEY
from notifications import languages


def of_page(request: HttpRequest) -> str:
    """The scorekeeper knows no visitor and cannot lead to their settings, so there the switch comes first."""
    switched = switched_to(request)
    if switched and request.path_info.startswith(reverse("scorekeeper")):
        return switched
    return of_player(request) or of_browser(request)


def of_player(request: HttpRequest) -> str:
    if (proof_id := request.session.get(PROOF_KEY)) is None:
        return ""
    return PlayerContact.objects.filter(pk=proof_id).values_list("player__language", flat=True).first() or ""


def picked(request: HttpRequest) -> str:
    """By the switch in the footer, on this very request."""
    code = request.GET.get("lang", "")
    return code if code in languages.spoken() else ""


def switched_to(request: HttpRequest) -> str:
    """By that switch, now or earlier."""
    kept = request.COOKIES.get(settings.LANGUAGE_COOKIE_NAME, "")
    return picked(request) or (kept if kept in languages.spoken() else "")


def of_browser(request: HttpRequest) -> str:
    """Nothing if it asks for none of ours, where Django would answer English."""
    accepted = (code for code, _ in parse_accept_lang_header(request.headers.get("Accept-Language", "")))
    for code in (switched_to(request), *accepted):
        try:
            return get_supported_language_variant(code)
        except LookupError:
            continue
    return ""
