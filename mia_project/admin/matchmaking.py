"""Who is waiting for a game with strangers."""

from django.contrib import admin

from games.matchmaking.models import Wait
from mia_project.admin.read_only import ReadOnlyAdmin


@admin.register(Wait)
class WaitAdmin(ReadOnlyAdmin):
    list_display = fields = ("player", "since", "ready_at", "asked_at", "reliability")
    list_select_related = ["player"]
