from django.urls import path
from django.views.generic import RedirectView

urlpatterns = [
    path("sign-in/", RedirectView.as_view(url="/"), name="sign-in"),
    path("me/", RedirectView.as_view(url="/"), name="account"),
]
