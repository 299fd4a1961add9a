from collections.abc import Callable
from datetime import timedelta
from functools import wraps
from ipaddress import ip_address
from typing import Any

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.clickjacking import xframe_options_sameorigin
from django.views.decorators.http import require_POST, require_safe

from notifications import timeline
from notifications.models import Channel
from notifications.simulator import cast, fast_forward
from notifications.simulator.forms import DeviceForm, MessageForm, SeenForm, SkipForm
from notifications.simulator.models import PHONE_ZONE, Device, Message
from notifications.simulator.screens import Seen, screens_since

View = Callable[..., HttpResponse]

# An email is styled inline, and runs no script. It shares our origin so that the simulator can follow its links.
EMAIL_POLICY = "sandbox allow-same-origin; default-src 'none'; style-src 'unsafe-inline'"


def loopback_only(view: View) -> View:
    """The simulator speaks for every player and shows every roll, so nobody else may reach it."""

    @wraps(view)
    def guarded(request: HttpRequest, **arguments: int) -> HttpResponse:
        relayed = "X-Forwarded-For" in request.headers or "Forwarded" in request.headers
        if relayed or not _is_loopback(request.META.get("REMOTE_ADDR", "")):
            return _refusal("not_loopback", status=403)
        return view(request, **arguments)

    return never_cache(guarded)


@require_safe
def page(request: HttpRequest) -> HttpResponse:
    cast.seat_the_regulars()
    mail = Message.objects.filter(typed=False, device__channel=Channel.EMAIL)
    latest_mailbox = mail.values_list("device", flat=True).last()
    return render(request, "simulator/page.html", _news(Seen()) | {"latest_mailbox": latest_mailbox})


@require_safe
def updates(request: HttpRequest) -> HttpResponse:
    form = SeenForm(request.GET)
    if not form.is_valid():
        return _refusal("invalid", form=form)
    return render(request, "simulator/updates.html", _news(Seen(**form.cleaned_data)))


@require_POST
def add_device(request: HttpRequest) -> HttpResponse:
    form = DeviceForm(request.POST)
    if not form.is_valid():
        return _refusal("invalid", form=form)
    return _done(request) if cast.add_device(form.cleaned_data["channel"]) else _refusal("full")


@require_POST
def send(request: HttpRequest, device_id: int) -> HttpResponse:
    form = MessageForm(get_object_or_404(Device, pk=device_id), request.POST.dict())
    if not form.is_valid():
        return _refusal("invalid", form=form)
    form.send()
    return _done(request)


@require_POST
def skip(request: HttpRequest) -> HttpResponse:
    form = SkipForm(request.POST)
    if not form.is_valid():
        return _refusal("invalid", form=form)
    if form.cleaned_data["span"] == "hour":
        fast_forward.skip(timedelta(hours=1))
    elif not fast_forward.skip_to_next_event():
        return _refusal("nothing_due")
    return _done(request)


@require_safe
@xframe_options_sameorigin
def email(request: HttpRequest, message_id: int) -> HttpResponse:
    message = get_object_or_404(Message.objects.exclude(html=""), pk=message_id)
    return HttpResponse(message.html, headers={"Content-Security-Policy": EMAIL_POLICY})


def _news(seen: Seen) -> dict[str, Any]:
    has_waitlist = settings.MIA_SIGNUP == "waitlist"
    screens, seen = screens_since(seen, has_waitlist)
    now, next_event = timeline.now(), fast_forward.next_event()
    return {
        "screens": screens,
        "seen": seen,
        "has_waitlist": has_waitlist,
        "now": now,
        "wait": _hours_and_minutes(next_event - now) if next_event else None,
        "phone_zone": PHONE_ZONE,
        "mail_zone": settings.MIA_TIME_ZONE,
        "public_address": settings.MIA_EMAIL_ADDRESS,
    }


def _hours_and_minutes(span: timedelta) -> tuple[int, int]:
    return divmod(max(round(span / timedelta(minutes=1)), 1), 60)


def _is_loopback(client: str) -> bool:
    try:
        return ip_address(client.removeprefix("::ffff:")).is_loopback
    except ValueError:
        return False


def _done(request: HttpRequest) -> HttpResponse:
    return HttpResponse(status=204) if "HX-Request" in request.headers else redirect("simulator")


def _refusal(reason: str, status: int = 400, **facts: object) -> HttpResponse:
    return render(None, "simulator/refusal.txt", {"reason": reason, **facts}, "text/plain; charset=utf-8", status)
