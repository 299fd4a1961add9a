from typing import Any

from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse, StreamingHttpResponse
from django.shortcuts import redirect
from django.template.response import TemplateResponse
from django.urls import URLPattern, path

from games import address_lists
from games.accounts import channels
from games.accounts.deleting import delete_account
from games.addresses import can_email_a_link
from games.services.people import players
from games.waitlist import importing, inviting
from games.waitlist.announcing import CannotSend
from games.waitlist.export import csv_pieces
from games.waitlist.forms import LONGEST_NOTE, MOST_INVITED_AT_ONCE, ImportForm, InviteForm, SourceForm, problems_in
from games.waitlist.models import Entry, Stage
from mia_project.admin.people import DeletesAccounts
from mia_project.admin.read_only import DiscreetAdmin
from notifications.models import Contact

LIST = "admin:waitlist_entry_changelist"
UNSENT_NOTE = "unsent_note"
MOST_SKIPS_SHOWN = 200


class StageFilter(admin.SimpleListFilter):
    title = parameter_name = "stage"

    def lookups(self, request: HttpRequest, model_admin: object) -> list[tuple[str, str]]:
        return [(stage.value, stage.label) for stage in Stage]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Entry]) -> QuerySet[Entry]:
        stage = self.value()
        return queryset.filter(pk__in=Entry.objects.at(Stage(stage))) if stage in Stage.values else queryset


@admin.register(Entry)
class EntryAdmin(DeletesAccounts, DiscreetAdmin):
    list_display = fields = readonly_fields = ("email", "stage", "place", "signed_up_at", "confirmed_at", "invited_at")
    list_filter = [StageFilter]
    list_select_related = ["contact__owner__player"]
    search_fields = ["contact__address"]
    ordering = ["-pk"]

    @admin.display(ordering="contact__address")
    def email(self, entry: Entry) -> str:
        return entry.contact.address

    def has_add_permission(self, request: HttpRequest) -> bool:
        """Only a mailbox's owner can put it on the list."""
        return False

    def delete_model(self, request: HttpRequest, obj: Entry) -> None:
        """With its address, and the account that confirming made, unless that has come to hold more."""
        with transaction.atomic():
            # Locked, so that it is not confirmed between our look and the deletion.
            contact = Contact.objects.select_for_update().get(pk=obj.contact_id)
            player = players.owner_of(contact)
            if player is None:
                channels.forget(contact)
                return
        if player.has_played or len(player.contacts()) > 1 or not request.user.has_perm("games.delete_player"):
            obj.delete()
            messages.warning(request, f"{contact} stays with its player's account. Delete the player to erase it.")
        else:
            delete_account(player)

    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[Entry]) -> None:
        for entry in queryset:
            self.delete_model(request, entry)

    def changelist_view(self, request: HttpRequest, extra_context: dict[str, Any] | None = None) -> HttpResponse:
        page = {
            "title": "Waitlist",
            "waiting": Entry.objects.queue().count(),
            "unasked": importing.count_unasked(),
            "most_invited": MOST_INVITED_AT_ONCE,
            "longest_note": LONGEST_NOTE,
            UNSENT_NOTE: request.session.pop(UNSENT_NOTE, ""),
        }
        return super().changelist_view(request, page | (extra_context or {}))

    def get_urls(self) -> list[URLPattern]:
        guard = self.admin_site.admin_view
        return [
            path("invite/", guard(self.invite), name="waitlist-invite"),
            path("import/", guard(self.import_list), name="waitlist-import"),
            path("export/", guard(self.export), name="waitlist-export"),
            *super().get_urls(),
        ]

    def invite(self, request: HttpRequest) -> HttpResponse:
        if not self.has_change_permission(request):
            raise PermissionDenied
        if request.method != "POST":  # Signing in again comes back here, without the form.
            messages.warning(request, "Nobody was invited. If you had to sign in again, press Invite once more.")
            return redirect(LIST)
        try:
            messages.success(request, inviting.invite(InviteForm(request.POST)))
        except CannotSend as reason:
            messages.error(request, str(reason))
            request.session[UNSENT_NOTE] = request.POST.get("note", "")
        return redirect(LIST)

    def import_list(self, request: HttpRequest) -> HttpResponse:
        """An upload is always a dry run. Its page carries the addresses, which are checked again when they return."""
        if not self.is_permitted(request, "add"):
            raise PermissionDenied
        if "stop" in request.POST:
            messages.success(request, f"Forgot {importing.stop():,} not yet asked.")
            return redirect(LIST)
        if "addresses" in request.POST:
            self._import(request)
            return redirect(LIST)
        form = ImportForm(request.POST, request.FILES) if request.method == "POST" else ImportForm()
        page = {"title": "Import a list", "opts": self.opts, "form": form, "most_shown": MOST_SKIPS_SHOWN}
        if form.is_valid():
            try:
                page["plan"] = importing.plan(address_lists.read(form.cleaned_data["file"].read()))
                page["preview"] = importing.confirmation("their-own-key", form.cleaned_data["source"]).draft()
            except address_lists.Unreadable as problem:
                form.add_error("file", str(problem))
        return TemplateResponse(request, "admin/waitlist/import.html", self.admin_site.each_context(request) | page)

    def _import(self, request: HttpRequest) -> None:
        form = SourceForm(request.POST)
        if not form.is_valid():
            messages.error(request, problems_in(form))
        elif not can_email_a_link():
            messages.error(request, "Email is off, so nobody could be asked. Nothing was imported.")
        else:
            plan = importing.plan(
                address_lists.Row(0, "", address, "", has_opted_out=field == "opted_out")
                for field in ("addresses", "opted_out")
                for address in request.POST.get(field, "").split()
            )
            importing.carry_out(plan, form.cleaned_data["source"])
            messages.success(request, f"Imported {len(plan.addresses):,}. Each is asked once to confirm.")

    def export(self, request: HttpRequest) -> StreamingHttpResponse:
        if not self.has_view_permission(request):
            raise PermissionDenied
        headers = {"Content-Disposition": 'attachment; filename="waitlist.csv"'}
        return StreamingHttpResponse(csv_pieces(), "text/csv; charset=utf-8", headers=headers)
