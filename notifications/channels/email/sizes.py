"""Mail may be large and nothing else may. Django has one limit for every route, so the smaller one is kept here."""

from collections.abc import Callable
from http import HTTPStatus

from django.conf import global_settings
from django.http import HttpRequest, HttpResponse

MAIL_ROUTES = "anymail/"
LARGEST_MAIL_POST = 50 * 2**20  # 35 MB of mail, and the third that base64 adds to it.
LARGEST_OTHER_POST = global_settings.DATA_UPLOAD_MAX_MEMORY_SIZE

View = Callable[[HttpRequest], HttpResponse]


def declared_size(request: HttpRequest) -> int:
    size = request.headers.get("Content-Length", "")
    return int(size) if size.isdecimal() else 0


def largest_post(path: str) -> int:
    return LARGEST_MAIL_POST if _is_mail(path) else LARGEST_OTHER_POST


def only_mail_is_large(get_response: View) -> View:
    def middleware(request: HttpRequest) -> HttpResponse:
        # A mail route refuses for itself, with the status that stops its provider's retries.
        if declared_size(request) > LARGEST_OTHER_POST and not _is_mail(request.path_info):
            return HttpResponse("Too large.", content_type="text/plain", status=HTTPStatus.REQUEST_ENTITY_TOO_LARGE)
        return get_response(request)

    return middleware


def _is_mail(path: str) -> bool:
    return path.lstrip("/").startswith(MAIL_ROUTES)
