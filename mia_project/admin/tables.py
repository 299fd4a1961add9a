"""A table as its public page has it. The seeds, the saved state and the rolls are not here."""

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.template.loader import render_to_string
from django.urls import reverse

from games.engine.events import Rolled
from games.engine.records import kind_of
from games.engine.rules import SWITCHES
from games.models import Seat, Table, Watcher
from games.services.sitting import Sitting
from mia_project.admin.read_only import ReadOnlyAdmin, ReadOnlyInline


class SeatInline(ReadOnlyInline):
    model = Seat
    ordering = ["position"]
    # Not the standing orders: they are as much a player's secret as the dice.
    fields = ["name", "player", "bot", "active", "strikes", "to_move", "away_until", "is_asked_for"]
    readonly_fields = ["strikes", "to_move"]

    def strikes(self, seat: Seat) -> int:
        return seat.table.state.seats[seat.position].strikes if seat.table.has_begun else 0

    @admin.display(boolean=True)
    def to_move(self, seat: Seat) -> bool:
        return seat.is_to_move


class WatcherInline(ReadOnlyInline):
    model = Watcher
    fields = ["player", "line_due_at", "request", "asked_at"]


@admin.register(Table)
class TableAdmin(ReadOnlyAdmin):
    list_display = ("code", "status", "is_practice", "host", "created_at", "due_at")
    list_filter = ["status", "is_practice"]
    list_select_related = ["host"]
    search_fields = ["code"]
    search_help_text = "A table's code."
    inlines = [SeatInline, WatcherInline]
    fieldsets = [
        (None, {"fields": [*list_display, "ends_at", "finished_at", "paused_until", "paused_for", "finish_by"]}),
        (
            "House rules",
            {
                "fields": ["strikes", "turn_length", *SWITCHES, "ends_after", "ends_on", "ends_time"],
                "classes": ["collapse"],
            },
        ),
        ("History", {"fields": ["seed_hashes", "public_history"]}),
    ]

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Table], search_term: str
    ) -> tuple[QuerySet[Table], bool]:
        return (queryset.filter(code=search_term.strip().upper()) if search_term else queryset), False

    def view_on_site(self, table: Table) -> str:
        return reverse("table", args=[table.slug])

    def seed_hashes(self, table: Table) -> str:
        return ", ".join(table.seed_hashes)

    def public_history(self, table: Table) -> str:
        names = Sitting.of(table).names
        events = [
            {"kind": kind_of(event), "name": names[event.seat] if hasattr(event, "seat") else "", "event": event}
            for event in table.history()
            if not isinstance(event, Rolled)
        ]
        return render_to_string("admin/public_history.html", {"events": events})
