from django.urls import path

from games.pages.scorekeeper import views

urlpatterns = [
    path("", views.page, name="scorekeeper"),
    path("app.webmanifest", views.manifest, name="scorekeeper-manifest"),
    path("rules/", views.rules, name="scorekeeper-rules"),
    path("worker.js", views.worker, name="scorekeeper-worker"),
]
