"""gunicorn's settings, given to it with `--config python:mia_project.processes.gunicorn`."""

import socket
import struct
from typing import Any

from mia_project.processes.garbage import collect_less_often

LONGEST_SILENCE_SECONDS = 5


def post_worker_init(worker: Any) -> None:
    from mia_project.processes.web_pulse import pulse  # noqa: PLC0415  It needs the models loaded.

    collect_less_often()
    # A request holds a thread while it arrives, and gunicorn would wait for ever. Connections inherit this limit.
    for listener in worker.sockets:
        listener.setsockopt(socket.SOL_SOCKET, socket.SO_RCVTIMEO, struct.pack("ll", LONGEST_SILENCE_SECONDS, 0))
    speaks_plain_http = not worker.cfg.is_ssl and worker.cfg.proxy_protocol == "off" and worker.cfg.protocol == "http"
    if speaks_plain_http:
        pulse.listener = worker.sockets[0].sock
