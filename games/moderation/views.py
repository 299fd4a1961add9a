"""Reporting from a table's page. The form has a page of its own, because a running table's redraws itself."""

from http import HTTPStatus

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext_lazy
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from games.models import Player, Seat, Table
from games.moderation import reporting
from games.moderation.models import KEEP_REPORTS_FOR, LONGEST_REASON
from games.pages.session import signed_in_player
from games.pages.table.views import unlisted
from games.services.people.locks import acting_as
from games.services.refused import Refused
from games.services.sitting import Sitting
from notifications.wording import phrase


class ReportForm(forms.Form):
    seat = forms.TypedChoiceField(
        coerce=int, error_messages=dict.fromkeys(["required", "invalid_choice"], gettext_lazy("Choose a player."))
    )
    reason = forms.CharField(required=False, max_length=LONGEST_REASON)

    def __init__(self, request: HttpRequest, seats: dict[int, Seat]) -> None:
        super().__init__(request.POST if request.method == "POST" else None)
        self.fields["seat"].choices = [(pk, seat.name) for pk, seat in seats.items()]  # type: ignore[attr-defined]


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
@unlisted
def report_page(request: HttpRequest, table: Table) -> HttpResponse:
    if (player := signed_in_player(request)) is None:
        return redirect(reverse("sign-in", query={"next": request.path}))
    people = Sitting.of(table).people
    others = {seat.pk: seat for seat in people if seat.player != player}
    form = ReportForm(request, others)
    try:
        if not 0 < len(others) < len(people):
            raise Refused("moderation.nobody_to_report")
        if not form.is_valid():
            context = {"form": form, "slug": table.slug, "code": table.code, "keep_days": KEEP_REPORTS_FOR.days}
            status = HTTPStatus.BAD_REQUEST if form.is_bound else HTTPStatus.OK
            return render(request, "moderation/report.html", context, status=status)
        with acting_as(player) as letters:
            reporting.report(player, others[form.cleaned_data["seat"]], form.cleaned_data["reason"], letters)
        messages.success(request, letters.answer.opening[0].for_page)
    except Refused as refused:
        messages.error(request, refused.reason.for_page)
    except Player.DoesNotExist:
        messages.error(request, phrase("accounts.just_changed").for_page)
    return redirect("table", table.slug)
