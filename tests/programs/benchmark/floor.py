"""The floor: a bare Django view that checks a Twilio signature and inserts one row, as a WSGI application."""

import os

import django
import environ
from django.conf import settings
from django.core.wsgi import get_wsgi_application
from django.db import connection, models
from django.http import HttpResponse
from django.urls import path
from twilio.request_validator import RequestValidator

database = environ.Env.db_url_config(os.environ["DATABASE_URL"]) | {"CONN_MAX_AGE": 600}
if "sqlite" in database["ENGINE"]:
    database["OPTIONS"] = {"transaction_mode": "IMMEDIATE", "timeout": 20, "init_command": "PRAGMA journal_mode=WAL"}
settings.configure(DATABASES={"default": database}, ROOT_URLCONF=__name__, ALLOWED_HOSTS=["*"], SECRET_KEY="floor")
django.setup()


class Row(models.Model):
    sid = models.CharField(max_length=64)
    body = models.TextField()

    class Meta:
        app_label = "floor"

    def __str__(self):
        return self.sid


def take(request):
    url, signature = os.environ["MIA_BASE_URL"] + request.path, request.headers["X-Twilio-Signature"]
    if not RequestValidator(os.environ["TWILIO_AUTH_TOKEN"]).validate(url, request.POST, signature):
        return HttpResponse(status=403)
    Row.objects.create(sid=request.POST["MessageSid"], body=request.POST["Body"])
    return HttpResponse(status=204)


urlpatterns = [path("twilio/sms/", take), path("healthz", lambda request: HttpResponse())]
application = get_wsgi_application()

if __name__ == "__main__":
    with connection.schema_editor() as editor:
        editor.create_model(Row)
