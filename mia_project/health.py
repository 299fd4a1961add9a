from django.db import Error
from django.http import HttpRequest, HttpResponse
from django.views.decorators.cache import never_cache

from notifications.models import InboundMessage


@never_cache
def healthz(request: HttpRequest) -> HttpResponse:
    """200 once a webhook could store its message."""
    try:
        InboundMessage.objects.exists()
    except Error:
        return HttpResponse("The database is not answering.\n", "text/plain", status=503)
    return HttpResponse("ok\n", "text/plain")
