from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games.models import Table
from games.public import table_data
from games.services.sitting import Sitting


@require_safe
@never_cache
def table_page(request: HttpRequest, slug: str) -> HttpResponse:
    return render(request, "table.html", {"table": table_data(Sitting.of(get_object_or_404(Table, slug=slug)))})


@require_safe
@never_cache
def table_json(request: HttpRequest, slug: str) -> HttpResponse:
    return JsonResponse(table_data(Sitting.of(get_object_or_404(Table, slug=slug))))
