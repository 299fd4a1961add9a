from django.conf import settings
from django.contrib import admin
from django.urls import URLPattern, URLResolver, include, path
from django.views.generic import TemplateView

from mia_project.admin.status import status_page
from mia_project.monitoring.health import healthz, work

urlpatterns: list[URLPattern | URLResolver] = [
    path("", include("notifications.urls")),
    path("", include("games.pages.table.urls")),
    path("", include("games.pages.front.urls")),
    path("", include("games.pages.strategy.urls")),
    path("", include("games.waitlist.urls")),
    path("", include("games.accounts.urls")),
    path("", include("games.leagues.urls")),
    path("", include("games.moderation.urls")),
    path("", include("games.practice.urls")),
    path("", include("games.support.urls")),
    path("", include("games.ratings.urls")),
    path("score/", include("games.pages.scorekeeper.urls")),
    path("robots.txt", TemplateView.as_view(template_name="robots.txt", content_type="text/plain")),
    path("admin/status/", admin.site.admin_view(status_page), name="status"),
    path("admin/", admin.site.urls),
    path("healthz", healthz, name="healthz"),
    path("healthz/work", work),
]

if settings.MIA_DEMO:
    urlpatterns.append(path("simulator/", include("notifications.simulator.urls")))
