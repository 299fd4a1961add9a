from django.urls import path

from games.pages.scorekeeper import views

urlpatterns = [
    path("", views.page, name="scorekeeper"),
    path("app.webmanifest", views.manifest, name="scorekeeper-manifest"),
    # A service worker's scope is the folder that it is served from.
    path("worker.js", views.worker, name="scorekeeper-worker"),
]
