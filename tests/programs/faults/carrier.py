"""Posts webhooks as providers do: late, out of order, twice, and again until one gets a 2xx."""

import heapq
import itertools
import threading
import time
from contextlib import suppress
from dataclasses import dataclass
from http.client import HTTPException

from tests.support.stand_ins.webhooks import Webhook

THREADS = 12
REPEATED, DELAYED = 0.08, 0.1


@dataclass(eq=False)
class Post:
    webhook: Webhook
    kind: str  # "message" or "callback".
    source: str  # The sender's address, or the id of the message that a callback is about.
    text: str  # What the player wrote, or the status.
    key: str = ""  # A text's MessageSid, or an email's Message-ID.
    acknowledged_at: float | None = None


class Carrier:
    """A context manager. One source has one new post under way at a time, so the order of its 2xx answers is known."""

    def __init__(self, url, chance, tally):
        self.url, self.chance, self.tally = url, chance, tally
        self.posts, self.acknowledged, self.client_errors = [], [], []
        self._unacknowledged, self._under_way = {}, {}
        self._agenda, self._numbers, self._changed = [], itertools.count(), threading.Condition()
        self._jobs, self._is_closed = 0, False

    def __enter__(self):
        for _ in range(THREADS):
            threading.Thread(target=self._work, daemon=True).start()
        return self

    def __exit__(self, *_):
        with self._changed:
            self._is_closed = True
            self._changed.notify_all()

    @property
    def is_idle(self):
        return not self._jobs

    def send(self, post, after=0.0):
        self._enter(post)
        lag = self.chance.uniform(0, 1) if self.chance.random() < DELAYED else 0
        self._later(after + lag, self._deliver, post)

    def probe(self, post):
        """Post at once and give the status. Its source must have nothing else under way."""
        self._enter(post)
        status = self._attempt(post)
        if post.acknowledged_at is None:
            self._later(0, self._deliver, post)
        return status

    def _enter(self, post):
        with self._changed:
            self.posts.append(post)
            self._unacknowledged.setdefault(post.source, []).append(post)

    def _deliver(self, post):
        if post.acknowledged_at is None and self._under_way.setdefault(post.source, post) is post:
            if self.chance.random() < REPEATED:
                self._later(self.chance.choice([0, self.chance.uniform(0, 3)]), self._repeat, post)
            self._attempt(post)
        if post.acknowledged_at is None:
            self._later(self.chance.uniform(0.2, 1), self._deliver, post)
        elif self._under_way.get(post.source) is post:
            del self._under_way[post.source]

    def _repeat(self, post):
        if self._attempt(post) in range(200, 300):
            self.tally.note(f"{post.kind}s repeated")

    def _attempt(self, post):
        status = None
        with suppress(OSError, HTTPException):
            status = post.webhook.post_to(self.url)
        if status in range(200, 300):
            self._acknowledge(post)
        elif status in range(300, 500):
            self.client_errors.append(f"{post.webhook.path} answered {status}")
        else:
            self.tally.note("webhooks answered 5xx" if status else "webhooks not answered")
        return status

    def _acknowledge(self, post):
        with self._changed:
            if post.acknowledged_at is None:
                post.acknowledged_at = time.time()
                self.acknowledged.append(post)
                line = self._unacknowledged[post.source]
                if line[0] is not post:
                    self.tally.note(f"{post.kind}s reordered")
                line.remove(post)

    def _later(self, delay, job, post):
        with self._changed:
            heapq.heappush(self._agenda, (time.monotonic() + delay, next(self._numbers), job, post))
            self._jobs += 1
            self._changed.notify()

    def _work(self):
        while due := self._next_due():
            *_, job, post = due
            job(post)
            with self._changed:
                self._jobs -= 1

    def _next_due(self):
        with self._changed:
            while not self._is_closed:
                wait = self._agenda[0][0] - time.monotonic() if self._agenda else 1
                if wait <= 0:
                    return heapq.heappop(self._agenda)
                self._changed.wait(wait)
        return None
