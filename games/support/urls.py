from django.urls import path

from games.support import views

urlpatterns = [path("contact/", views.contact, name="contact")]
