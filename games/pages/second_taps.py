"""Makes a second tap on a form's button one action, for every page and without JavaScript.

Django masks the CSRF token anew for each rendering of a page, so two posts with the same fields, that token among them,
came from one form. The browser has abandoned the first, so the second is given the first one's answer and cookies.

Only a redirect or a 204 is remembered. A view that changes something must therefore answer with one of those.
"""

import time
from collections.abc import Callable
from datetime import timedelta
from http import HTTPStatus
from typing import Any

from django.conf import settings
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.utils import timezone
from django.utils.crypto import salted_hmac

from games.models import Submission

REMEMBERED_FOR = timedelta(minutes=2)  # Short, because an answer may hold the cookie that signs someone in.
LONGEST_WAIT = timedelta(seconds=30)
POLL_SECONDS = 0.05
REMEMBERED_STATUSES = (HTTPStatus.FOUND, HTTPStatus.SEE_OTHER, HTTPStatus.NO_CONTENT)

View = Callable[[HttpRequest], HttpResponse]


def answer_once(get_response: View) -> View:
    """It stands above the session and CSRF middleware, to see their cookies and because signing in changes both."""

    def middleware(request: HttpRequest) -> HttpResponse:
        cookie = request.COOKIES.get(settings.CSRF_COOKIE_NAME)
        if request.method != "POST" or not cookie or "csrfmiddlewaretoken" not in request.POST:
            return get_response(request)
        forget_old()
        key = _digest(repr((request.get_full_path(), sorted(request.POST.lists()))))
        fresh = {"browsers": [_digest(cookie)], "at": timezone.now()}
        while True:
            submission, is_first = Submission.objects.get_or_create(key=key, defaults=fresh)
            if is_first:
                return _remember(submission, get_response(request))
            if _digest(cookie) not in submission.browsers:
                return get_response(request)  # Another browser, which must not be handed the first one's cookies.
            if submission.answer:
                return _replay(submission.answer)
            if abs(timezone.now() - submission.at) > LONGEST_WAIT:
                return HttpResponseRedirect(request.get_full_path())  # The page will show what became of the first.
            time.sleep(POLL_SECONDS)

    return middleware


def forget_old() -> None:
    Submission.objects.filter(at__lt=timezone.now() - REMEMBERED_FOR).delete()


def _remember(submission: Submission, response: HttpResponse) -> HttpResponse:
    row = Submission.objects.filter(pk=submission.pk)
    if response.status_code not in REMEMBERED_STATUSES:
        row.delete()  # Nothing changed, so a repeat can simply run.
        return response
    if new_cookie := response.cookies.get(settings.CSRF_COOKIE_NAME):
        submission.browsers.append(_digest(new_cookie.value))
    cookies = {name: [cookie.value, dict(cookie)] for name, cookie in response.cookies.items()}
    answer = {"status": response.status_code, "headers": dict(response.headers), "cookies": cookies}
    row.update(browsers=submission.browsers, answer=answer)
    return response


def _replay(answer: dict[str, Any]) -> HttpResponse:
    status, headers = answer["status"], answer["headers"]
    if "Location" in headers:
        response: HttpResponse = HttpResponseRedirect(headers["Location"], status=status, headers=headers)
    else:
        response = HttpResponse(status=status, headers=headers)
    for name, (value, attributes) in answer["cookies"].items():
        response.cookies[name] = value
        response.cookies[name].update(attributes)
    return response


def _digest(text: str) -> str:
    return salted_hmac(__name__, text, algorithm="sha256").hexdigest()
