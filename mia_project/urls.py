from django.conf import settings
from django.urls import URLPattern, URLResolver, include, path

urlpatterns: list[URLPattern | URLResolver] = [
    path("", include("notifications.urls")),
]

if settings.MIA_DEMO:
    urlpatterns.append(path("simulator/", include("notifications.simulator.urls")))
