"""One-click unsubscribe (RFC 8058). Scanners fetch every link, so only a POST changes anything."""

from datetime import timedelta
from http import HTTPStatus

from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_http_methods

from notifications import consent, limits, outbox
from notifications.correspondent import correspondent
from notifications.models import Channel, Consent, Contact
from notifications.wording import phrase

HOW_TO_RETURN = outbox.Notice(phrase("consent.subject"), phrase("consent.unsubscribed"), despite_opt_out=True)


@csrf_exempt  # A mail program posts with no cookie. The key in the link is the proof.
@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def unsubscribe(request: HttpRequest, key: str) -> HttpResponse:
    contact = Contact.objects.filter(channel=Channel.EMAIL, unsubscribe_key=key).first()
    if contact is None:
        return render(request, "unsubscribe.html", status=HTTPStatus.NOT_FOUND)
    if "resume" in request.POST:
        consent.restore(contact)
        return redirect(f"{request.path}?resumed")
    if request.method == "POST":
        from_page = "page" in request.POST
        _withdraw(contact, from_page=from_page)
        if from_page:  # A mail program's one-click post must not be redirected.
            return redirect(request.path)
    stopped = contact.consent == Consent.WITHDRAWN
    page = {"mailbox": str(contact), "stopped": stopped, "resumed": "resumed" in request.GET}
    return render(request, "unsubscribe.html", page)


@transaction.atomic
def _withdraw(contact: Contact, *, from_page: bool) -> None:
    """The link in a mail's body travels when the mail is forwarded, so someone with a game to lose is told."""
    is_news = consent.withdraw(contact) and from_page and correspondent().depends_on(contact)
    if is_news and limits.allow(f"how to return {contact.pk}", 1, timedelta(days=1)):
        outbox.notify(contact, HOW_TO_RETURN)
