from django.urls import path

from games.ratings import views

urlpatterns = [
    path("leaderboard/", views.leaderboard_page, name="leaderboard"),
    path("p/<slug:slug>/", views.player_page, name="player"),
]
