from django.urls import path

from games.pages.table import views

urlpatterns = [
    path("t/<slug:slug>/", views.table_page, name="table"),
    path("t/<slug:slug>/updates/", views.table_updates, name="table-updates"),
    path("t/<slug:slug>/preview.png", views.table_poster, name="table-poster"),
    path("t/<slug:slug>.json", views.table_json, name="table-json"),
]
