"""Players' messages to the operator, with a form to answer and what has been delivered to them."""

from typing import Any

from django import forms
from django.contrib import admin, messages
from django.contrib.auth import get_permission_codename
from django.core.exceptions import PermissionDenied
from django.db.models import F
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.response import TemplateResponse

from games.services.people import players
from games.support import deliveries, threads
from games.support.models import Thread
from mia_project.admin.read_only import ReadOnlyAdmin, link_to


class AnswerForm(forms.Form):
    words = forms.CharField(label="Answer", max_length=threads.LONGEST_ANSWER, widget=forms.Textarea)
    read_up_to = forms.IntegerField(min_value=0, widget=forms.HiddenInput)


@admin.register(Thread)
class ThreadAdmin(ReadOnlyAdmin):
    list_display = ("__str__", "contact", "waiting_since")
    list_select_related = ["contact"]

    def get_ordering(self, request: HttpRequest) -> list[Any]:
        return [F("waiting_since").asc(nulls_last=True), "-id"]

    def change_view(
        self, request: HttpRequest, object_id: str, form_url: str = "", extra_context: dict[str, Any] | None = None
    ) -> HttpResponse:
        may_answer = request.user.has_perm(f"{self.opts.app_label}.{get_permission_codename('change', self.opts)}")
        is_posted = request.method == "POST"
        if not (may_answer if is_posted else self.has_view_permission(request)):
            raise PermissionDenied
        if (thread := self.get_object(request, object_id)) is None:
            raise Http404
        player = players.owner_of(thread.contact)
        contacts = player.contacts() if player else [thread.contact]
        notes = list(threads.notes_of(contacts))
        form = AnswerForm(request.POST if is_posted else None, initial={"read_up_to": notes[-1].pk if notes else 0})
        form.fields["words"].required = "close" not in request.POST
        if form.is_valid():
            self._settle(request, thread, **form.cleaned_data)
            return redirect(request.path)
        facts = {
            "title": str(thread),
            "opts": self.opts,
            "thread": thread,
            "player": link_to(player) if player else "",
            "reader": threads.way_to(thread.contact),
            "notes": notes,
            "deliveries": deliveries.latest(contacts),
            "form": form if may_answer else None,
        }
        return TemplateResponse(request, "admin/support_thread.html", self.admin_site.each_context(request) | facts)

    def _settle(self, request: HttpRequest, thread: Thread, words: str, read_up_to: int) -> None:
        if "close" in request.POST:
            threads.close(thread, read_up_to=read_up_to)
            self.log_change(request, thread, "Closed without an answer.")
            self.message_user(request, "Nothing was sent.")
        else:
            reader = threads.answer(thread, words, read_up_to=read_up_to)
            self.log_change(request, thread, "Answered.")
            if reader:
                self.message_user(request, f"Queued for {reader}. A text waits out their quiet hours.")
            else:
                self.message_user(request, "Not sent: they can read it only on the contact page.", messages.WARNING)
        if thread.waiting_since:
            self.message_user(request, "They wrote again meanwhile, so the thread still waits.", messages.WARNING)
