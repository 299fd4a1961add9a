from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games.pages.scorekeeper import release


@require_safe
def page(request: HttpRequest) -> HttpResponse:
    return HttpResponse(release.page())


@require_safe
def rules(request: HttpRequest) -> HttpResponse:
    return HttpResponse(release.rules_page())


@require_safe
def manifest(request: HttpRequest) -> HttpResponse:
    return render(request, "scorekeeper/app.webmanifest", content_type="application/manifest+json")


@require_safe
@never_cache
def worker(request: HttpRequest) -> HttpResponse:
    response = render(request, "scorekeeper/worker.js", release.offline_copy(), content_type="text/javascript")
    response["Service-Worker-Allowed"] = release.scope()
    return response
