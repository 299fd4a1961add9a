from django.urls import path

from games.views import tables

urlpatterns = [
    path("t/<slug:slug>/", tables.table_page, name="table"),
    path("t/<slug:slug>.json", tables.table_json, name="table-json"),
]
