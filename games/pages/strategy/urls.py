from django.urls import path

from games.pages.strategy import views

urlpatterns = [path("strategy/", views.strategy, name="strategy")]
