"""Signed texts over kept-alive connections."""

import threading
import time
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPConnection, RemoteDisconnected
from urllib.parse import urlsplit

from tests.support.stand_ins.webhooks import twilio_text

CONNECTIONS = 8


class Line(threading.local):
    def __init__(self, url):
        self.connection = HTTPConnection(urlsplit(url).netloc, timeout=30)

    def post(self, webhook):
        try:
            self._post(webhook)
        except (RemoteDisconnected, ConnectionError):  # The server closed an idle connection.
            self.connection.close()
            self._post(webhook)

    def _post(self, webhook):
        self.connection.request(
            "POST", webhook.path, webhook.body, {"Content-Type": webhook.content_type} | webhook.headers
        )
        answer = self.connection.getresponse()
        answer.read()
        assert answer.status in (200, 204), f"A webhook got {answer.status}"


def webhooks_a_second(url, senders, text, count):
    signed = [twilio_text(url, senders[number % len(senders)], text) for number in range(count)]
    line = Line(url)

    def post_share(first):
        for webhook in signed[first::CONNECTIONS]:
            line.post(webhook)

    with ThreadPoolExecutor(CONNECTIONS) as pool:
        began = time.monotonic()
        list(pool.map(post_share, range(CONNECTIONS)))
        return count / (time.monotonic() - began)
