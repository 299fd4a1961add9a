"""Each web process records that it can receive webhooks. Turn clocks, which may run elsewhere, stop while none can."""

import logging
import socket
import threading
import time
from http import HTTPStatus
from http.client import HTTPConnection, HTTPException

from django.conf import settings
from django.db import Error, close_old_connections

from games.services.timing import heartbeat
from mia_project.processes.connections import drop_if_broken

log = logging.getLogger(__name__)

PROBE_SECONDS = 10  # Twilio gives a webhook 15 s.
_LOOPBACK_FOR = {"0.0.0.0": "127.0.0.1", "::": "::1"}


class Pulse:
    # The server's listening socket. Without it nothing is probed, and a running process counts as up.
    listener: socket.socket | None = None

    def start(self) -> None:
        if heartbeat.needs_web():
            threading.Thread(target=self._run, name="pulse", daemon=True).start()

    def _run(self) -> None:
        while True:
            try:
                if self.listener:
                    _probe(self.listener)
                close_old_connections()
                drop_if_broken()
                heartbeat.note_web_is_up()
            except (OSError, HTTPException) as error:
                log.warning("The web server did not answer its own request (%r), so webhooks may be shut out.", error)
            except Error as error:
                log.warning("The web process could not reach the database (%s).", type(error).__name__)
            time.sleep(settings.MIA_TICK_SECONDS)


def _probe(listener: socket.socket) -> None:
    """Ask for /healthz on a new connection, which waits in every queue that a webhook would."""
    address = listener.getsockname()
    if isinstance(address, tuple):  # Otherwise it is a Unix socket's path.
        address = (_LOOPBACK_FOR.get(address[0], address[0]), *address[1:])
    client = HTTPConnection("localhost")
    with socket.socket(listener.family) as client.sock:
        client.sock.settimeout(PROBE_SECONDS)
        client.sock.connect(address)
        client.request("GET", "/healthz", headers={"Connection": "close"})
        with client.getresponse() as response:
            response.read()
    if response.status != HTTPStatus.OK:
        raise HTTPException(response.status)


pulse = Pulse()
