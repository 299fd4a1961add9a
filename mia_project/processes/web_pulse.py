"""A web process shows that it is up, because the clocks may run elsewhere and must stop while it is not."""

import logging
import threading
import time

from django.conf import settings
from django.db import Error, close_old_connections

from games.services import heartbeat

log = logging.getLogger(__name__)


def start_pulse() -> None:
    if heartbeat.needs_web():
        threading.Thread(target=_pulse, name="pulse", daemon=True).start()


def _pulse() -> None:
    while True:
        try:
            close_old_connections()
            heartbeat.note_web_is_up()
        except Error as error:
            log.warning("The web process could not reach the database (%s).", type(error).__name__)
        time.sleep(settings.MIA_TICK_SECONDS)
