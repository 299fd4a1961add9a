from django.contrib import admin
from django.db.models import Model, QuerySet
from django.http import HttpRequest

from games.ratings.models import Rating
from mia_project.admin.read_only import ReadOnlyAdmin, link_to


@admin.register(Rating)
class RatingAdmin(ReadOnlyAdmin):
    list_display = ("__str__", "who", "points", "games", "wins", "is_listed")
    fields = readonly_fields = ("who", "points", "mu", "sigma", "games", "wins", "is_listed")
    list_select_related = ["player"]
    search_fields = ["player__name"]
    ordering = ["-pk"]
    actions = ["unlist"]

    @admin.display(description="player")
    def who(self, rating: Rating) -> str:
        return link_to(rating.player)

    @admin.display(description="opted in", boolean=True)
    def is_listed(self, rating: Rating) -> bool:
        return rating.slug is not None

    def has_unlist_permission(self, request: HttpRequest, obj: Model | None = None) -> bool:
        return self.is_permitted(request, "change")

    @admin.action(description="Take off the leaderboard", permissions=["unlist"])
    def unlist(self, request: HttpRequest, queryset: QuerySet[Rating]) -> None:
        self.message_user(request, f"Took {queryset.exclude(slug=None).update(slug=None)} off the leaderboard.")
