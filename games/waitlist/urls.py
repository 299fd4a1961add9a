from django.urls import path

from games.waitlist import views

urlpatterns = [
    path("notify/", views.notify, name="waitlist"),
    path("notify/sent/", views.sent, name="waitlist-sent"),
    path("confirm/<slug:key>/", views.confirm, name="waitlist-confirm"),
]
