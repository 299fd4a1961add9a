from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.template.loader import render_to_string
from django.utils.module_loading import import_string
from django.views.decorators.http import require_safe

from games.pages.front import facts


@require_safe
def home(request: HttpRequest) -> HttpResponse:
    return render(request, "landing/page.html", facts.game() | facts.ways_in())


@require_safe
def rules(request: HttpRequest) -> HttpResponse:
    return render(request, "rules/page.html", facts.game())


@require_safe
def rules_sheet(request: HttpRequest) -> HttpResponse:
    draw = import_string("games.pages.front.sheet.draw")  # The PDF library is slow to import, and seldom needed.
    words = render_to_string("rules/sheet.html", facts.game() | {"site": settings.MIA_BASE_URL})
    headers = {"Content-Disposition": 'inline; filename="mia-rules.pdf"'}
    return HttpResponse(draw(words), "application/pdf", headers=headers)
