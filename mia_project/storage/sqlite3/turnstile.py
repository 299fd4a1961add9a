import threading
from collections import deque


class Turnstile:
    """A lock that is handed to whoever has waited longest."""

    def __init__(self) -> None:
        self._guard = threading.Lock()
        self._line: deque[threading.Event] = deque()  # The first holds the lock.

    def enter(self, timeout: float) -> bool:
        called = threading.Event()
        with self._guard:
            self._line.append(called)
            self._line[0].set()
        called.wait(timeout)
        with self._guard:
            if not called.is_set():
                self._line.remove(called)
            return called.is_set()

    def leave(self) -> None:
        with self._guard:
            self._line.popleft()
            if self._line:
                self._line[0].set()
