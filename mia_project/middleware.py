"""What every request passes through: a check of its headers, static files, and the policies for browsers."""

from http import HTTPStatus
from typing import Any

import webencodings
from django.core.signals import request_started
from django.dispatch import receiver
from django.http import HttpRequest, HttpResponse, HttpResponseBadRequest
from django.utils.http import parse_header_parameters
from whitenoise.middleware import WhiteNoiseMiddleware

from notifications.channels.email.sizes import View

CONTENT_SECURITY_POLICY = "; ".join(
    [
        "default-src 'self'",
        "img-src 'self' data:",
        "object-src 'none'",
        "base-uri 'none'",
        "form-action 'self'",
        "frame-ancestors 'none'",
    ]
)
PERMISSIONS_POLICY = "camera=(), geolocation=(), microphone=(), payment=(), usb=()"
UNREADABLE_CONTENT_TYPE = "mia.unreadable_content_type"


def browser_policies(get_response: View) -> View:
    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        # A browser's own PDF viewer would be held to the policy too, and a 304's headers replace the cached ones.
        if response.get("Content-Type") != "application/pdf" and response.status_code != HTTPStatus.NOT_MODIFIED:
            response.setdefault("Content-Security-Policy", CONTENT_SECURITY_POLICY)
        response.setdefault("Permissions-Policy", PERMISSIONS_POLICY)
        # An address with a slug or a token in it is for whoever was given it. In robots.txt this would stop previews.
        if getattr(request.resolver_match, "captured_kwargs", None):
            response.setdefault("X-Robots-Tag", "noindex")
        return response

    return middleware


def screen_headers(get_response: View) -> View:
    def middleware(request: HttpRequest) -> HttpResponse:
        if UNREADABLE_CONTENT_TYPE in request.META:
            return HttpResponseBadRequest("The Content-Type cannot be read. Send UTF-8.", content_type="text/plain")
        # No cookie of ours holds a NUL, and PostgreSQL refuses even to look one up.
        request.COOKIES = {name: value for name, value in request.COOKIES.items() if "\0" not in value}
        return get_response(request)

    return middleware


@receiver(request_started)
def _set_aside_unreadable_content_type(environ: dict[str, Any] | None = None, **_: object) -> None:
    """Django parses this header while it builds the request, where no middleware could catch the error."""
    if environ and not _is_readable(environ.get("CONTENT_TYPE", "")):
        environ[UNREADABLE_CONTENT_TYPE] = environ.pop("CONTENT_TYPE")


def _is_readable(content_type: str) -> bool:
    """Django would decode with any of Python's codecs, and some of them, such as rot13, are not character sets."""
    try:
        kind, parameters = parse_header_parameters(content_type)
    except (TypeError, ValueError):
        return False
    charset = parameters.get("charset") or "utf-8"
    if kind == "application/x-www-form-urlencoded":
        return charset.lower() == "utf-8"  # Django refuses any other, and then its 400 page fails on the same form.
    return charset.isascii() and webencodings.lookup(charset) is not None


class StaticFilesFromApps(WhiteNoiseMiddleware):  # type: ignore[misc]
    def add_files(self, root: object, prefix: str | None = None) -> None:
        """Leaves STATIC_ROOT alone, which is missing until `collectstatic` runs and stale after an upgrade."""
