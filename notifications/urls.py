"""A channel's webhooks exist only while its provider is set."""

from django.conf import settings
from django.urls import URLPattern, URLResolver, include, path

from notifications.channels.email.sizes import MAIL_ROUTES
from notifications.channels.email.unsubscribe import unsubscribe
from notifications.channels.email.webhooks import routes_of
from notifications.channels.sms.webhooks import take_status, take_text

urlpatterns: list[URLPattern | URLResolver] = [path("unsubscribe/<slug:key>/", unsubscribe, name="unsubscribe")]

if settings.TWILIO:
    urlpatterns += [
        path("twilio/sms/", take_text, name="twilio_sms"),
        path("twilio/status/", take_status, name="twilio_status"),
    ]
if settings.ANYMAIL:
    urlpatterns.append(path(MAIL_ROUTES, include(routes_of(settings.MIA_EMAIL_PROVIDER))))
