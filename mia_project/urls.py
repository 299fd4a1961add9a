from django.conf import settings
from django.urls import URLPattern, URLResolver, include, path

from mia_project.health import healthz
from mia_project.legal import legal_page

urlpatterns: list[URLPattern | URLResolver] = [
    path("", include("notifications.urls")),
    path("", include("games.urls")),
    path("", include("games.front.urls")),
    path("", include("games.waitlist.urls")),
    path("", include("games.accounts.urls")),
    path("privacy/", legal_page, {"name": "privacy"}, name="privacy"),
    path("terms/", legal_page, {"name": "terms"}, name="terms"),
    path("healthz", healthz, name="healthz"),
]

if settings.MIA_DEMO:
    urlpatterns.append(path("simulator/", include("notifications.simulator.urls")))
