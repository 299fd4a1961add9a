"""waitress, changed so that neither unfinished nor oversized requests can keep a webhook out."""

import socket
import time
from contextlib import suppress
from operator import attrgetter
from typing import Any

from django.core.wsgi import get_wsgi_application
from waitress.channel import HTTPChannel
from waitress.parser import HTTPRequestParser
from waitress.server import BaseWSGIServer, create_server

from notifications.channels.email.sizes import largest_post

WEB_THREADS = 6
MOST_UNFINISHED = 100
MOST_DISCARDED_BYTES = 2**30


class WebServer:
    def __init__(self, host: str, port: int) -> None:
        sockets: dict[int, Any] = {}
        self.run = create_server(
            get_wsgi_application(),
            map=sockets,
            host=host,
            port=port,
            threads=WEB_THREADS,
            connection_limit=2 * MOST_UNFINISHED,  # The other half is for requests that have arrived whole.
            ident="MiA",
            clear_untrusted_proxy_headers=False,  # Django's settings decide what to believe of a proxy.
        ).run
        listeners: list[Any] = [each for each in sockets.values() if isinstance(each, BaseWSGIServer)]
        for listener in listeners:
            listener.channel_class = _Connection
        self.listener: socket.socket = listeners[0].socket


class _Request(HTTPRequestParser):
    """An oversized request goes to Django without its body. Django refuses it by its length, as its route requires."""

    path: str
    headers: dict[str, str]
    is_oversized = False

    def received(self, data: bytes) -> int:
        consumed = super().received(data)
        size = max(self.content_length, self.body_bytes_received)  # A chunked body declares no length.
        if not size or size <= largest_post(self.path):
            return consumed
        self.close()
        self.headers.update(CONTENT_LENGTH=str(size), CONNECTION="close")
        self.body_rcv = self.error = None
        self.is_oversized = self.completed = True
        self.expect_continue = False
        return len(data)


class _Connection(HTTPChannel):
    parser_class = _Request

    def __init__(self, server: Any, *args: Any, **kwargs: Any) -> None:
        self.heard_at = time.monotonic()
        self._left_to_discard = 0
        super().__init__(server, *args, **kwargs)
        # With too many unfinished requests, drop the one silent for longest. A real webhook arrives quickly.
        unfinished = [each for each in server.active_channels.values() if not each.requests]
        if len(unfinished) > MOST_UNFINISHED:
            min(unfinished, key=attrgetter("heard_at")).handle_close()

    def received(self, data: bytes) -> bool:
        self.heard_at = time.monotonic()
        if not self._left_to_discard:
            return super().received(data)
        self._left_to_discard = max(self._left_to_discard - len(data), 0)
        self.will_close = not self._left_to_discard
        return True

    def service(self) -> None:
        if isinstance(request := self.requests[0], _Request) and request.is_oversized:
            self._left_to_discard = MOST_DISCARDED_BYTES
        super().service()

    def handle_write(self) -> None:
        """Closing on a client that is still sending would lose it our answer, so its upload is read and dropped."""
        if not (self._left_to_discard and self.close_when_flushed and self.socket):
            super().handle_write()
        elif self.total_outbufs_len:
            self._flush_some()  # type: ignore[attr-defined]
        else:
            self.close_when_flushed = False
            with suppress(OSError):  # The client has gone, which the next read finds.
                self.socket.shutdown(socket.SHUT_WR)

    def handle_close(self) -> None:
        if self.request:
            self.request.close()  # Frees an unfinished upload's temporary file.
        super().handle_close()
