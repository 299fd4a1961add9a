from django.contrib import admin

from games.leagues.models import League, Member, Season
from mia_project.admin.read_only import ReadOnlyAdmin, ReadOnlyInline


class MemberInline(ReadOnlyInline):
    model = Member
    fields = readonly_fields = ("name", "status", "skips_next", "joined_at")


class SeasonInline(ReadOnlyInline):
    model = Season
    fields = readonly_fields = ("number", "began_at", "ended_at", "champion")


@admin.register(League)
class LeagueAdmin(ReadOnlyAdmin):
    list_display = ("name", "code", "organiser", "rounds", "next_round_at", "created_at")
    fields = readonly_fields = (*list_display, "is_weekly", "strikes", "turn_length", "zone", "closed_at")
    list_select_related = ["organiser"]
    search_fields = ["name", "=code"]
    inlines = [SeasonInline, MemberInline]
