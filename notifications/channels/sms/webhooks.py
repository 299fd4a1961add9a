"""Twilio's two webhooks. They store and say nothing: answers go out through the outbox."""

import re
from collections.abc import Callable
from functools import wraps
from http import HTTPStatus

from django.conf import settings
from django.http import HttpRequest, HttpResponse, HttpResponseBadRequest, HttpResponseForbidden, QueryDict
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_POST
from twilio.request_validator import RequestValidator

from notifications import inbox
from notifications.channels.sms.verdicts import verdict_on
from notifications.models import Channel
from notifications.outbox import reports
from notifications.outbox.reports import Progress

# RCS is the same phone's messaging app. WhatsApp gives no consent to text, and a short code or a name is no player.
_PHONE = re.compile(r"(?:rcs:)?(\+[1-9][0-9]{6,14})")
_PROGRESS = {"sent": Progress.SENT, "delivered": Progress.DELIVERED, "read": Progress.DELIVERED}


def _webhook(take: Callable[[QueryDict], None]) -> Callable[[HttpRequest], HttpResponse]:
    @csrf_exempt
    @require_POST
    @wraps(take)
    def view(request: HttpRequest) -> HttpResponse:
        # Twilio signs the public address, which behind a proxy is not the one that we see.
        url = settings.MIA_BASE_URL + request.get_full_path()
        signature = request.headers.get("X-Twilio-Signature", "")
        if not RequestValidator(settings.TWILIO["AUTH_TOKEN"]).validate(url, request.POST, signature):
            reason = "The signature does not match TWILIO_AUTH_TOKEN and MIA_BASE_URL."
            return HttpResponseForbidden(reason, content_type="text/plain")
        if not request.POST.get("MessageSid"):
            return HttpResponseBadRequest("MessageSid is missing.", content_type="text/plain")
        take(request.POST)
        return HttpResponse(status=HTTPStatus.NO_CONTENT)

    return view


@_webhook
def take_text(form: QueryDict) -> None:
    phone = _PHONE.fullmatch(form.get("From", ""))
    keyword = form.get("OptOutType", "").upper()
    # Twilio has answered HELP itself, and a text from our own number would start a loop.
    if phone and phone[1] != settings.MIA_PHONE_NUMBER and keyword != "HELP":
        # START stands for any of the account's opt-in keywords, and one of those may be a command too.
        text = keyword if keyword == "STOP" else form.get("Body", "")
        inbox.receive(Channel.SMS, form.get("MessageSid", ""), phone[1], text, opts_in=keyword == "START")


@_webhook
def take_status(form: QueryDict) -> None:
    sid, status, code = (form.get(name, "") for name in ("MessageSid", "MessageStatus", "ErrorCode"))
    if status in _PROGRESS:
        reports.record(Channel.SMS, sid, _PROGRESS[status])
    elif status in ("failed", "undelivered"):
        reports.record(Channel.SMS, sid, verdict_on(code), f"Twilio {code or status}")
