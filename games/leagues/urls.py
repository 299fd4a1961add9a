from django.urls import path

from games.leagues.pages import views

urlpatterns = [
    path("leagues/new/", views.found, name="league-new"),
    path("l/<slug:slug>/", views.league_page, name="league"),
    path("l/<slug:slug>/tables/", views.league_tables, name="league-tables"),
    path("l/<slug:slug>/standings.csv", views.league_csv, name="league-csv"),
    path("l/<slug:slug>/preview.png", views.league_poster, name="league-poster"),
]
