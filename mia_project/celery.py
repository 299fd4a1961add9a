import os
import sys
from typing import Any

from celery import Celery, signals
from django.core.exceptions import ImproperlyConfigured
from django.db import close_old_connections

from mia_project.processes.connections import drop_if_broken
from mia_project.processes.garbage import collect_less_often
from mia_project.processes.separate import require_shared_settings

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "mia_project.settings")

app = Celery("mia")
app.config_from_object("django.conf:settings", namespace="CELERY")
app.autodiscover_tasks()


@signals.celeryd_init.connect
def _check_settings(**_: object) -> None:
    """Only `celery worker` sends this signal. The worker inside `serve` does not."""
    collect_less_often()
    try:
        require_shared_settings()
    except ImproperlyConfigured as problem:
        sys.exit(str(problem))  # Celery would log an exception and carry on.


@signals.task_prerun.connect
def _check_connections(task: Any, **_: object) -> None:
    """Tasks keep their database connection as requests do: until it is old or broken."""
    if not task.request.is_eager:
        close_old_connections()
        drop_if_broken()
