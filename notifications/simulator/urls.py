from django.urls import path

from notifications.simulator import views
from notifications.simulator.views import loopback_only

urlpatterns = [
    path("", loopback_only(views.page), name="simulator"),
    path("updates/", loopback_only(views.updates), name="simulator-updates"),
    path("skip/", loopback_only(views.skip), name="simulator-skip"),
    path("devices/", loopback_only(views.add_device), name="simulator-add"),
    path("devices/<int:device_id>/", loopback_only(views.send), name="simulator-send"),
    path("emails/<int:message_id>/", loopback_only(views.email), name="simulator-email"),
]
