from django.urls import path

from games.practice import views

urlpatterns = [path("practice/", views.practice, name="practice")]
