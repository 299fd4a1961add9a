"""Refuses to start gunicorn or a Celery worker without the settings that separate processes must share."""

from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.db import connection


def require_shared_settings() -> None:
    lacking = {
        "DATABASE_URL": connection.vendor == "sqlite",
        "CELERY_BROKER_URL": settings.CELERY_BROKER_URL.startswith("memory:"),
        "MIA_SECRET_KEY": not settings.MIA_SECRET_KEY_IS_SET,
        "a provider": settings.MIA_DEMO,  # Or a worker would start real players' clocks on simulated messages.
    }
    if names := [name for name, lacks in lacking.items() if lacks]:
        raise ImproperlyConfigured(
            f"MiA! cannot start as separate processes without {' and '.join(names)}, the same in each of them. "
            "See docs/scaling-out.md, or run `serve`, which needs none of it."
        )
