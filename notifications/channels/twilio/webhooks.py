"""Twilio's webhooks. They store and say nothing: answers go out through the outbox."""

from collections.abc import Callable, Mapping
from functools import wraps
from http import HTTPStatus

from django.conf import settings
from django.http import HttpRequest, HttpResponse, HttpResponseBadRequest, HttpResponseForbidden, QueryDict
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_POST
from twilio.request_validator import RequestValidator

from notifications.channels import registry
from notifications.channels.twilio.channel import TwilioChannel
from notifications.outbox import reports
from notifications.outbox.reports import Progress
from notifications.sending import Verdict

_PROGRESS = {"sent": Progress.SENT, "delivered": Progress.DELIVERED, "read": Progress.DELIVERED}


def webhook(take: Callable[[QueryDict], None]) -> Callable[[HttpRequest], HttpResponse]:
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


@webhook
def take_message(form: QueryDict) -> None:
    for channel in map(registry.get, settings.MIA_SENDERS):
        if isinstance(channel, TwilioChannel):
            channel.take(form)


def record_status(channel: str, form: QueryDict, verdicts: Mapping[str, Verdict]) -> None:
    sid, status, code = (form.get(name, "") for name in ("MessageSid", "MessageStatus", "ErrorCode"))
    if status in _PROGRESS:
        reports.record(channel, sid, _PROGRESS[status])
    elif status in ("failed", "undelivered"):
        reports.record(channel, sid, verdicts.get(code, Verdict.UNKNOWN), f"Twilio {code or status}")
