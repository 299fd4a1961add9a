"""The whole product in one process: waitress, a Celery worker and beat, each on its own threads."""

import logging
import signal
import threading
from collections.abc import Callable

from celery.beat import Service
from celery.platforms import EX_OK
from celery.worker import WorkController, state

from mia_project.celery import app
from mia_project.processes.web_pulse import pulse
from mia_project.processes.web_server import WebServer
from notifications.plumbing.wakeups import wake_inbox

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
        worker_thread = self._start("worker", worker.start)
        self._start("beat", beat.start)
        self._start("web", self._web.run)
        self._stopping.wait()
        beat.stop()
        # Left running, the worker could take a task after Python has closed its pool, and print a traceback.
        state.should_stop = EX_OK  # type: ignore[assignment]
        while worker_thread.is_alive():
            wake_inbox(0)  # It looks at that flag only after a task, or after two seconds without one.
            worker_thread.join(timeout=0.1)
        return not self._has_failed

    def _start(self, name: str, part: Callable[[], object]) -> threading.Thread:
        thread = threading.Thread(target=self._watch, args=(name, part), name=name, daemon=True)
        thread.start()
        return thread

    def _watch(self, name: str, part: Callable[[], object]) -> None:
        try:
            part()
        finally:
            if not self._stopping.is_set():
                log.critical("The %s has stopped, so the server is stopping too.", name)
                self._has_failed = True
                self._stopping.set()
