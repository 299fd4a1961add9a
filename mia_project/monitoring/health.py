from django.db import Error
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.views.decorators.cache import never_cache

from mia_project.monitoring.vitals import take_vitals
from notifications.models import InboundMessage


@never_cache
def healthz(request: HttpRequest) -> HttpResponse:
    """200 once a webhook could store its message."""
    try:
        InboundMessage.objects.exists()
    except Error:
        return HttpResponse("The database is not answering.\n", "text/plain", status=503)
    return HttpResponse("ok\n", "text/plain")


@never_cache
def work(request: HttpRequest) -> HttpResponse:
    """503 while work is stuck. Anyone may ask, so it gives delays, and no counts, causes or names."""
    try:
        vitals = take_vitals()
    except Error:
        return JsonResponse({"ok": False, "reasons": {"database": "The database is not answering."}}, status=503)
    report = {
        "ok": not vitals.troubles,
        "reasons": {trouble.name.lower(): trouble for trouble in vitals.troubles},
        "inbox_seconds": int(vitals.inbox_age.total_seconds()),
        "outbox_seconds": int(max(vitals.outbox_ages.values()).total_seconds()),
        "clock_lag_seconds": int(vitals.clock_lag.total_seconds()),
    }
    return JsonResponse(report, status=503 if vitals.troubles else 200)
