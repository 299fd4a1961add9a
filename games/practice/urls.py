from django.urls import path

from games.practice import views
from games.strategy_page.views import strategy

urlpatterns = [
    path("practice/", views.practice, name="practice"),
    path("strategy/", strategy, name="strategy"),
]
