"""One provider's Anymail routes. Anymail checks the secret and reads the payload, then signals what it found."""

import logging
from collections.abc import Callable
from http import HTTPStatus
from json import JSONDecodeError

from anymail import signals
from django.core.exceptions import TooManyFieldsSent, TooManyFilesSent
from django.http import HttpRequest, HttpResponse, HttpResponseBadRequest
from django.urls import URLPattern
from django.views.decorators.csrf import csrf_exempt

from notifications.channels.email.anymail_parsing import tolerant
from notifications.channels.email.arrivals import take_mail
from notifications.channels.email.reading.mail import MALFORMED
from notifications.channels.email.sizes import LARGEST_MAIL_POST, declared_size
from notifications.channels.email.tracking import take_report
from notifications.outbox import alerts

log = logging.getLogger(__name__)

# The one status at which each provider stops trying.
_FINAL_REFUSALS = {"postmark": HTTPStatus.FORBIDDEN, "mailgun": HTTPStatus.NOT_ACCEPTABLE}

signals.inbound.connect(take_mail)
signals.tracking.connect(take_report)


def routes_of(provider: str) -> list[URLPattern]:
    # It loads every provider's library that is installed, and boto3 alone would slow each start.
    from anymail.urls import urlpatterns as every_providers_routes  # noqa: PLC0415

    return [
        URLPattern(route.pattern, _guarded(_view_of(route, provider), provider), name=route.name)
        for route in every_providers_routes
        if route.name.startswith(f"{provider}_")
    ]


def _view_of(route: URLPattern, provider: str) -> Callable[[HttpRequest], HttpResponse]:
    if "tracking" in str(route.name):
        return route.callback

    class MailView(tolerant(route.callback.view_class)):  # type: ignore[misc]
        is_authentic = False

        def run_validators(self, request: HttpRequest) -> None:
            super().run_validators(request)
            self.is_authentic = True

        def post(self, request: HttpRequest) -> HttpResponse:
            try:
                response: HttpResponse = super().post(request)
            except MALFORMED as error:
                if not self.is_authentic or isinstance(error, JSONDecodeError | OSError):
                    raise  # A post or a download that was cut short may be whole next time.
                log.exception("A mail from %s could not be read.", provider)
                alerts.raise_alert("unreadable_post", type(error).__name__)
                return _refuse_for_good(provider, "This mail cannot be read.")
            return response

    view: Callable[[HttpRequest], HttpResponse] = MailView.as_view()
    return view


def _guarded(anymail_view: Callable[[HttpRequest], HttpResponse], provider: str) -> Callable[..., HttpResponse]:
    @csrf_exempt
    def view(request: HttpRequest, *_mailgun_mime_suffix: str | None) -> HttpResponse:
        if declared_size(request) > LARGEST_MAIL_POST:
            return _refuse_for_good(provider, "Mail over 35 MB is not taken.")
        try:
            return anymail_view(request)
        except (TooManyFieldsSent, TooManyFilesSent):
            return _refuse_for_good(provider, "Mail with this many parts is not taken.")
        except MALFORMED:
            # Anymail trusts a payload's shape. A 400 is tried again, so if the fault is ours no mail is lost.
            log.exception("A %s webhook could not be read.", provider)
            return HttpResponseBadRequest(f"This is not a {provider} payload.", content_type="text/plain")

    return view


def _refuse_for_good(provider: str, reason: str) -> HttpResponse:
    # With no such status to give, only a success stops the retries.
    return HttpResponse(reason, content_type="text/plain", status=_FINAL_REFUSALS.get(provider, HTTPStatus.OK))
