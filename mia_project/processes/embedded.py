"""The whole product in one process: waitress, a Celery worker and beat, each on its own threads."""

import logging
import signal
import threading
from collections.abc import Callable

from celery.beat import Service
from celery.worker import WorkController

from mia_project.celery import app
from mia_project.processes.web_pulse import pulse
from mia_project.processes.web_server import WebServer

log = logging.getLogger(__name__)


class Server:
    def __init__(self, host: str, port: int) -> None:
        """Takes the port at once, so that a clash shows before anything has started."""
        self._web = WebServer(host, port)
        self._stopping = threading.Event()
        self._has_failed = False

    def run(self) -> bool:
        """Serve until a signal comes or a part dies, and say whether it was a signal."""
        for stop_signal in (signal.SIGINT, signal.SIGTERM):
            signal.signal(stop_signal, lambda *_: self._stopping.set())
        app.set_default()
        pulse.listener = self._web.listener
        pulse.start()
        worker = WorkController(app=app, without_heartbeat=True, without_mingle=True, without_gossip=True)
        beat = Service(app, scheduler_cls=app.conf.beat_scheduler)
        for name, part in (("worker", worker.start), ("beat", beat.start), ("web", self._web.run)):
            threading.Thread(target=self._watch, args=(name, part), name=name, daemon=True).start()
        self._stopping.wait()
        beat.stop()
        return not self._has_failed

    def _watch(self, name: str, part: Callable[[], object]) -> None:
        try:
            part()
        finally:
            if not self._stopping.is_set():
                log.critical("The %s has stopped, so the server is stopping too.", name)
                self._has_failed = True
                self._stopping.set()
