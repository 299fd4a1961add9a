"""Puts leagues on the pages of the apps that know nothing of them."""

from typing import Any

from django import template

from games.leagues import membership
from games.leagues.models import League
from games.pages.session import signed_in_player

register = template.Library()


@register.inclusion_tag("leagues/yours.html", takes_context=True)
def your_leagues(context: template.RequestContext, may_open: bool) -> dict[str, Any]:
    if (player := signed_in_player(context.request)) is None:
        return {}
    leagues = [
        {"slug": each.slug, "name": each.name, "is_organiser": each.organiser_id == player.pk}
        for each in membership.leagues_of(player)
    ]
    return {"leagues": leagues, "may_open": may_open}


@register.inclusion_tag("leagues/link.html")
def league_of_table(slug: str) -> dict[str, Any]:
    return {"league": League.objects.filter(seasons__rounds__fixtures__table__slug=slug).values("slug", "name").first()}
