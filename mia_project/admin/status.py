from datetime import date

from django.conf import settings
from django.contrib import admin
from django.core.exceptions import BadRequest, PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods

from mia_project.admin.read_only import CappedPaginator
from mia_project.monitoring import charts, costs, counting, traffic
from mia_project.monitoring.models import Tally, month_of
from mia_project.monitoring.vitals import NEWEST_MESSAGES, refused_channels, take_vitals
from notifications import timeline
from notifications.channels import registry
from notifications.models import InboundMessage
from notifications.outbox import alerts

ALERTS_SHOWN = 20
MONTHS_LINKED = 12


@require_http_methods(["GET", "HEAD", "POST"])
def status_page(request: HttpRequest) -> HttpResponse:
    may_dismiss = request.user.has_perm("notifications.change_alert")
    if request.method == "POST":
        if not may_dismiss:
            raise PermissionDenied
        alerts.dismiss(*(request.POST.get(name, "").replace("\0", "") for name in ("cause", "detail")))
        return redirect(request.get_full_path())
    set_aside = InboundMessage.objects.filter(status=InboundMessage.Status.SET_ASIDE)
    counted_since = traffic.counted_since()
    vitals = take_vitals()
    facts = {
        "title": "Status",
        "vitals": vitals,
        "refused_channels": refused_channels(),
        "alerts": alerts.open_alerts(ALERTS_SHOWN),
        "may_dismiss": may_dismiss,
        "outbox_ages": [(registry.get(name).label, age) for name, age in vitals.outbox_ages.items()],
        "set_aside": set_aside.values("pk")[: CappedPaginator.most].count(),
        "failures": traffic.failures(),
        "channel_labels": traffic.columns().values(),
        "days": traffic.days(counted_since),
        "budget": settings.MIA_SEGMENTS_PER_DAY,
        "counted_since": counted_since,
        "most_counted": NEWEST_MESSAGES,
    }
    return render(request, "admin/status.html", admin.site.each_context(request) | facts | _figures(request))


def _figures(request: HttpRequest) -> dict[str, object]:
    this_month = month_of(timeline.now())
    try:
        month = date.fromisoformat(f"{request.GET['month']}-01") if "month" in request.GET else this_month
    except ValueError:
        raise BadRequest("A month is written like 2027-02.") from None
    return {
        "month": month,
        "months": sorted({this_month, *Tally.objects.dates("month", "month")}, reverse=True)[:MONTHS_LINKED],
        "bill": costs.bill(month),
        "currency": settings.MIA_CURRENCY,
        "is_behind": counting.is_behind(),
        "people": charts.people(),
        "games": charts.games(month),
        "replies": charts.replies(month),
    }
