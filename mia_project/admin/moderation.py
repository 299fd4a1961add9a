from typing import Any

from django import forms
from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied
from django.db.models import Model
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import URLPattern, path
from django.utils.html import format_html, format_html_join
from django.views.decorators.http import require_POST

from games.moderation import bans, decisions
from games.moderation.models import Ban, Report
from games.services.refused import Refused
from mia_project.admin.read_only import ReadOnlyAdmin, link_to


class DecisionForm(forms.Form):
    do = forms.ChoiceField(choices=[(each, each) for each in ("warn", "rename", "silence", "ban", "dismiss")])
    name = forms.CharField(required=False)
    days = forms.IntegerField(required=False, min_value=1, max_value=365)

    def carry_out(self, report: Report) -> None:
        match self.cleaned_data["do"]:
            case "warn":
                decisions.warn(report)
            case "rename":
                decisions.rename(report, self.cleaned_data["name"])
            case "silence":
                decisions.silence(report, self.cleaned_data["days"] or 7)
            case "ban":
                decisions.ban(report)
            case "dismiss":
                decisions.dismiss(report)


@admin.register(Report)
class ReportAdmin(ReadOnlyAdmin):
    list_display = ("__str__", "name", "reason", "outcome", "filed_at")
    list_filter = ["outcome"]
    fields = [
        "player",
        "reporter",
        "reason",
        "code",
        "filed_at",
        "names_used",
        "talk",
        "other_reports",
        "outcome",
        "decided_at",
    ]

    def get_urls(self) -> list[URLPattern]:
        decide = self.admin_site.admin_view(require_POST(self.decide))
        return [path("<int:pk>/decide/", decide, name="moderation_report_decide"), *super().get_urls()]

    def decide(self, request: HttpRequest, pk: int) -> HttpResponse:
        if not self.is_permitted(request, "change"):
            raise PermissionDenied
        report, form = get_object_or_404(Report, pk=pk), DecisionForm(request.POST)
        for field, errors in form.errors.items():
            messages.error(request, f"{field.title()}: {errors[0]}")
        if form.is_valid():
            try:
                form.carry_out(report)
            except Refused as refused:
                messages.error(request, refused.reason.for_page)
            else:
                self.log_change(request, report, report.get_outcome_display())
                messages.success(request, f"{report}: {report.outcome}.")
        return redirect("admin:moderation_report_change", pk)

    @admin.display(description="Reported player")
    def player(self, report: Report) -> str:
        account = link_to(report.reported, "their account") if report.reported else "account deleted"
        return format_html("<bdi>{}</bdi> ({})", report.name, account)

    def names_used(self, report: Report) -> str:
        return ", ".join(report.names)

    def talk(self, report: Report) -> str:
        lines = (
            (each["at"], each["code"], "The reporter" if each["by_reporter"] else report.name, each["text"])
            for each in report.remarks
        )
        return format_html_join("", "<p>{} at {}, <b><bdi>{}</bdi></b>: <bdi>{}</bdi></p>", lines) or "Nothing said."

    def other_reports(self, report: Report) -> str:
        others = Report.objects.filter(reported=report.reported, reported__isnull=False).exclude(pk=report.pk)
        return format_html_join(", ", "{} ({})", ((link_to(each), each.outcome) for each in others.order_by("-pk")))


@admin.register(Ban)
class BanAdmin(ReadOnlyAdmin):
    """Deleting a ban lifts it."""

    list_display = ("__str__", "report", "banned_at")
    list_select_related = ["report"]
    fields = ["report", "banned_at", "accounts"]
    actions = None
    delete_confirmation_template = "admin/moderation/lift.html"
    change_form_template = "admin/moderation/ban.html"

    def has_delete_permission(self, request: HttpRequest, obj: Model | None = None) -> bool:
        return self.is_permitted(request, "delete")

    def get_deleted_objects(
        self, objs: Any, request: HttpRequest
    ) -> tuple[list[Any], dict[str, int], set[str], list[str]]:
        return [], {}, set(), []

    def delete_model(self, request: HttpRequest, obj: Ban) -> None:
        bans.lift(obj)

    def accounts(self, ban: Ban) -> str:
        return format_html_join(", ", "{}", ([link_to(each)] for each in ban.players.all())) or "Deleted"
