from django.conf import settings
from django.contrib import admin
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from mia_project.admin.read_only import CappedPaginator
from mia_project.monitoring import traffic
from mia_project.monitoring.vitals import NEWEST_MESSAGES, take_vitals
from notifications.channels import registry
from notifications.models import InboundMessage


@require_safe
def status_page(request: HttpRequest) -> HttpResponse:
    set_aside = InboundMessage.objects.filter(status=InboundMessage.Status.SET_ASIDE)
    counted_since = traffic.counted_since()
    vitals = take_vitals()
    facts = {
        "title": "Status",
        "vitals": vitals,
        "outbox_ages": [(registry.get(name).label, age) for name, age in vitals.outbox_ages.items()],
        "set_aside": set_aside.values("pk")[: CappedPaginator.most].count(),
        "failures": traffic.failures(),
        "channel_labels": traffic.columns().values(),
        "days": traffic.days(counted_since),
        "budget": settings.MIA_SEGMENTS_PER_DAY,
        "counted_since": counted_since,
        "most_counted": NEWEST_MESSAGES,
    }
    return render(request, "admin/status.html", admin.site.each_context(request) | facts)
