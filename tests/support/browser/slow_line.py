"""A loopback proxy that passes each request on at once, and holds back the answer to a POST."""

import socket
import socketserver
import threading
import time
from contextlib import suppress

HANG_UP_SECONDS = 0.6


class SlowLine(socketserver.ThreadingTCPServer):
    daemon_threads = True

    def __init__(self, port):
        super().__init__(("127.0.0.1", 0), _Relay)
        self.target, self.posts = ("127.0.0.1", port), 0
        self.url = f"http://127.0.0.1:{self.server_address[1]}"
        self.answers_may_pass = threading.Event()
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()


class _Relay(socketserver.BaseRequestHandler):
    is_post = False

    def handle(self):
        with socket.create_connection(self.server.target) as upstream, suppress(OSError):
            threading.Thread(target=self.pass_answers, args=[upstream], daemon=True).start()
            while data := self.request.recv(65536):
                if data.startswith((b"POST ", b"GET ")):
                    self.is_post = data.startswith(b"POST ")
                    self.server.posts += self.is_post
                upstream.sendall(data)
            time.sleep(HANG_UP_SECONDS)  # The browser gave up, which a server far away learns late.

    def pass_answers(self, upstream):
        with suppress(OSError):
            while data := upstream.recv(65536):
                if self.is_post:
                    self.server.answers_may_pass.wait(30)
                self.request.sendall(data)
            self.request.shutdown(socket.SHUT_WR)
