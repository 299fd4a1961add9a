from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe


def operator_facts() -> dict[str, object]:
    return {
        "operator_email": settings.MIA_OPERATOR_EMAIL,
        "phone_number": settings.MIA_PHONE_NUMBER,
        "whatsapp_number": settings.MIA_WHATSAPP_NUMBER,
        "email_address": settings.MIA_EMAIL_ADDRESS,
        "keep_days": settings.MIA_KEEP_MESSAGES_DAYS,
    }


@require_safe
def legal_page(request: HttpRequest, name: str) -> HttpResponse:
    return render(request, f"legal/{name}.html", operator_facts())
