from http import HTTPStatus

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from games.addresses import can_email_a_link
from games.pages.clients import client_of
from games.pages.front.facts import ways_in
from games.waitlist import admission, signup
from games.waitlist.forms import ConfirmForm, NotifyForm
from games.waitlist.models import Entry


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def notify(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return _ask(request, HTTPStatus.OK)
    if not can_email_a_link():
        return _ask(request, HTTPStatus.CONFLICT)
    form = NotifyForm(request.POST)
    if not form.is_valid():
        return _ask(request, HTTPStatus.BAD_REQUEST, problem="address")
    if not signup.allow_client(client_of(request)):
        return _ask(request, HTTPStatus.TOO_MANY_REQUESTS, problem="too_many")
    if not form.cleaned_data["website"]:
        signup.sign_up(form.cleaned_data["email"])
    return redirect("waitlist-sent")


@require_safe
def sent(request: HttpRequest) -> HttpResponse:
    return render(request, "waitlist/sent.html", ways_in())


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def confirm(request: HttpRequest, key: str) -> HttpResponse:
    """Scanners fetch every link, so only a POST confirms. Afterwards the link shows where they stand."""
    entry = Entry.objects.select_related("contact").filter(key=key).first()
    if entry is None:
        return _ask(request, HTTPStatus.NOT_FOUND, problem="unknown_link")
    if entry.link_has_expired and not entry.is_listed:
        return _ask(request, HTTPStatus.GONE, problem="expired_link")
    if request.method == "POST":
        admission.confirm(entry, ConfirmForm(request.POST).browser_zone())
        return redirect("waitlist-confirm", key)
    page = "waitlist/confirmed.html" if entry.is_listed else "waitlist/confirm.html"
    shown = {"contact": str(entry.contact), "invited_at": entry.invited_at, "place_to_tell": entry.place_to_tell}
    return render(request, page, {"entry": shown, "is_demo": settings.MIA_DEMO})


def _ask(request: HttpRequest, status: HTTPStatus, problem: str = "") -> HttpResponse:
    page = ways_in() | {"problem": problem, "typed": request.POST.get("email", "")}
    return render(request, "waitlist/notify.html", page, status=status)
