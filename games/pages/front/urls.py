from django.urls import path

from games.pages.front import views

urlpatterns = [
    path("", views.home, name="home"),
    path("rules/", views.rules, name="rules"),
    path("rules.pdf", views.rules_sheet, name="rules-pdf"),
]
