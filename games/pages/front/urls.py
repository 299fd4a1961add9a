from django.urls import path

from games.pages.front import views
from games.pages.front.legal import legal_page

urlpatterns = [
    path("", views.home, name="home"),
    path("rules/", views.rules, name="rules"),
    path("rules.pdf", views.rules_sheet, name="rules-pdf"),
    path("privacy/", legal_page, {"name": "privacy"}, name="privacy"),
    path("terms/", legal_page, {"name": "terms"}, name="terms"),
]
