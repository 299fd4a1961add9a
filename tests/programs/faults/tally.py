import threading
from collections import Counter


class Tally(Counter):
    """What really happened, counted from many threads."""

    _lock = threading.Lock()

    def note(self, what):
        with self._lock:
            self[what] += 1
