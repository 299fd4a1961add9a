"""Caps how many of a process's threads one kind of work may take, so that a slow provider delays only itself."""

import threading
from collections.abc import Callable


class Lanes:
    def __init__(self, count: int) -> None:
        self._lock = threading.Lock()
        self._free = count
        self._asked_while_full = False

    @property
    def free(self) -> int:
        return self._free

    def drain(self, work: Callable[[], bool]) -> None:
        """Repeat `work` until it finds nothing to do. With every lane busy, leave it to them."""
        with self._lock:
            if not self._free:
                self._asked_while_full = True
                return
            self._free -= 1
        try:
            while work() or not self._leave():
                pass
        except BaseException:
            with self._lock:
                self._free += 1
            raise

    def _leave(self) -> bool:
        with self._lock:
            # Whoever was turned away may have queued something after our last look.
            stay, self._asked_while_full = self._asked_while_full, False
            self._free += not stay
            return not stay
