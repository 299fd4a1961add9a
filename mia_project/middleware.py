"""What every request passes through: a check of its headers, static files, its language and browsers' policies."""

from http import HTTPStatus
from typing import Any

import webencodings
from django.conf import settings
from django.core.signals import request_started
from django.dispatch import receiver
from django.http import HttpRequest, HttpResponse, HttpResponseBadRequest, HttpResponseBase
from django.middleware.locale import LocaleMiddleware
from django.urls import is_valid_path
from django.utils import translation
from django.utils.cache import patch_vary_headers
from django.utils.http import parse_header_parameters
from whitenoise.middleware import WhiteNoiseMiddleware

from games.pages import languages
from mia_project.processes.connections import drop_if_broken
from notifications.channels import registry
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
IN_ENGLISH = ("/admin/", "/simulator/", "/healthz")  # The operator's.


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


def webhooks_go_straight(get_response: View) -> View:
    """A provider has no session, language or form, so its post skips the middleware that is listed after this."""
    prefixes = tuple(f"/{setup.webhook_prefix}" for setup in registry.setups().values())

    def middleware(request: HttpRequest) -> HttpResponse:
        route = request.method == "POST" and request.path_info.startswith(prefixes) and is_valid_path(request.path_info)
        if not route or not getattr(route.func, "csrf_exempt", False):
            return get_response(request)
        request.get_host()  # Refuses a host that is not ours.
        request.resolver_match = route
        response: HttpResponse = route.func(request, *route.args, **route.kwargs)
        response["Content-Length"] = len(response.content)  # Without it, waitress closes the connection.
        return response

    return middleware


@receiver(request_started)
def _check_connection(**_: object) -> None:
    drop_if_broken()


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


class ReadersLanguage(LocaleMiddleware):
    """A signed-in player's own language comes before their browser's."""

    def __call__(self, request: HttpRequest) -> Any:
        with translation.override(settings.LANGUAGE_CODE):  # The thread does not keep this reader's language.
            return super().__call__(request)

    def process_request(self, request: HttpRequest) -> None:
        language = "" if request.path_info.startswith(IN_ENGLISH) else languages.of_page(request)
        request.LANGUAGE_CODE = language or settings.LANGUAGE_CODE
        translation.activate(request.LANGUAGE_CODE)

    def process_response(self, request: HttpRequest, response: HttpResponseBase) -> HttpResponseBase:
        if language := languages.picked(request):
            response.set_cookie(
                settings.LANGUAGE_COOKIE_NAME,
                language,
                max_age=settings.LANGUAGE_COOKIE_AGE,
                secure=settings.LANGUAGE_COOKIE_SECURE,
                httponly=True,
                samesite="Lax",
            )
        patch_vary_headers(response, ["Cookie"])
        return super().process_response(request, response)


class StaticFilesFromApps(WhiteNoiseMiddleware):  # type: ignore[misc]
    def add_files(self, root: object, prefix: str | None = None) -> None:
        """Leaves STATIC_ROOT alone, which is missing until `collectstatic` runs and stale after an upgrade."""
