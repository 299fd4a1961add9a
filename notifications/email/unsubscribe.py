"""One-click unsubscribe (RFC 8058). Scanners fetch every link, so only a POST changes anything."""

from http import HTTPStatus

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_http_methods

from notifications import consent
from notifications.models import Channel, Consent, Contact


@csrf_exempt  # A mail program posts with no cookie. The key in the link is the proof.
@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def unsubscribe(request: HttpRequest, key: str) -> HttpResponse:
    contact = Contact.objects.filter(channel=Channel.EMAIL, unsubscribe_key=key).first()
    if contact is None:
        return render(request, "unsubscribe.html", status=HTTPStatus.NOT_FOUND)
    resumed = "resume" in request.POST
    if resumed:
        consent.restore(contact)
    elif request.method == "POST":
        consent.withdraw(contact)
    page = {"mailbox": str(contact), "stopped": contact.consent == Consent.WITHDRAWN, "resumed": resumed}
    return render(request, "unsubscribe.html", page)
