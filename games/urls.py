from django.urls import path

from games.views import tables

urlpatterns = [
    path("t/<slug:slug>/", tables.table_page, name="table"),
    path("t/<slug:slug>/updates/", tables.table_updates, name="table-updates"),
    path("t/<slug:slug>/preview.png", tables.table_poster, name="table-poster"),
    path("t/<slug:slug>.json", tables.table_json, name="table-json"),
]
