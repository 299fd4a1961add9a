"""One page for an announcement: write it, preview it, test it, send it, and watch it go."""

from typing import Any

from django.conf import settings
from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied
from django.forms import model_to_dict
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.response import TemplateResponse

from games.waitlist import announcing
from games.waitlist.forms import AnnouncementForm
from games.waitlist.models import Announcement
from mia_project.admin.read_only import DiscreetAdmin
from notifications.outbox.delivery import IN_DOUBT

PAGE = "admin:waitlist_announcement_change"


@admin.register(Announcement)
class AnnouncementAdmin(DiscreetAdmin):
    list_display = ("subject", "audience", "progress", "started_at")
    list_per_page = 20
    ordering = ["-pk"]
    actions = None

    def progress(self, announcement: Announcement) -> str:
        return announcing.summary_of(announcement)

    def has_delete_permission(self, request: HttpRequest, obj: Announcement | None = None) -> bool:
        """One that has started stays, since it is what keeps the same words from going out twice."""
        return obj is not None and obj.status == obj.Status.DRAFT and super().has_delete_permission(request, obj)

    def changelist_view(self, request: HttpRequest, extra_context: dict[str, Any] | None = None) -> HttpResponse:
        return super().changelist_view(request, {"title": "Announcements"} | (extra_context or {}))

    def add_view(
        self, request: HttpRequest, form_url: str = "", extra_context: dict[str, Any] | None = None
    ) -> HttpResponse:
        if not self.has_add_permission(request):
            raise PermissionDenied
        form = AnnouncementForm(request.POST or None)
        if form.is_valid():
            return redirect(PAGE, announcing.write(**form.cleaned_data).pk)
        return self._page(request, title="Write an announcement", form=form)

    def change_view(
        self, request: HttpRequest, object_id: str, form_url: str = "", extra_context: dict[str, Any] | None = None
    ) -> HttpResponse:
        may_change = self.has_change_permission(request)
        if not (may_change if request.method == "POST" else self.has_view_permission(request)):
            raise PermissionDenied
        if (announcement := self.get_object(request, object_id)) is None:
            messages.warning(request, "That draft was rewritten or deleted, so nothing was done with it.")
            return redirect("admin:waitlist_announcement_changelist")
        if action := request.POST.get("action"):
            try:
                messages.success(request, self._act(request, announcement, action))
            except announcing.CannotSend as reason:
                messages.error(request, str(reason))
            return redirect(request.path)
        form = AnnouncementForm(request.POST or None, initial=model_to_dict(announcement))
        if form.is_valid():
            return redirect(PAGE, announcing.rewrite(announcement, **form.cleaned_data).pk)
        is_draft = announcement.status == Announcement.Status.DRAFT
        return self._page(
            request,
            title=str(announcement),
            announcement=announcement,
            preview=announcing.notice_of(announcement).draft(),
            count=announcing.readers(announcement.audience).count() if is_draft else announcement.expected,
            progress=None if is_draft else announcing.progress_of(announcement),
            form=form if may_change and (is_draft or form.is_bound) else None,
            in_doubt=IN_DOUBT,
            may_change=may_change,
            may_delete=self.has_delete_permission(request, announcement),
            own_address=getattr(request.user, "email", "") or settings.MIA_OPERATOR_EMAIL,
        )

    def _act(self, request: HttpRequest, announcement: Announcement, action: str) -> str:
        if action == "test" and not announcement.is_invitation:
            announcing.send_test(announcement, request.POST.get("address", ""))
            return "The test is on its way."
        if action == "send" and announcing.start(announcement):
            done = "Started."
        elif action == "stop" and announcing.stop(announcement):
            done = "Stopped."
        elif action == "resume" and announcing.resume(announcement):
            done = "Resumed."
        else:
            return "That was done already, so nothing changed."
        self.log_change(request, announcement, done)
        return done

    def _page(self, request: HttpRequest, **facts: object) -> HttpResponse:
        page = self.admin_site.each_context(request) | {"opts": self.opts} | facts
        return TemplateResponse(request, "admin/waitlist/announcement.html", page)
