"""Beat's schedule. It is kept in memory: deadlines are in the database, and a kill corrupts no file."""

import time
from datetime import timedelta
from typing import Any

from celery import beat

SMALLEST_STEP_SECONDS = 2


class Scheduler(beat.Scheduler):
    """Keeps its pace when the system clock is set."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        self._clock_offset = _clock_offset()
        super().__init__(*args, **kwargs)

    def tick(self, *args: Any, **kwargs: Any) -> Any:
        before, self._clock_offset = self._clock_offset, _clock_offset()
        if self._clock_offset - before > SMALLEST_STEP_SECONDS:
            # Set forward: every lease looks abandoned, so sends in flight get a tick to finish before the sweep.
            sweep = self.schedule["sweep"]
            sweep.last_run_at = sweep.default_now()
        for entry in self.schedule.values():
            if entry.last_run_at and entry.last_run_at > (now := entry.default_now()):
                # Set back: Celery would wait for the clock to catch up. Run it at once.
                entry.last_run_at = now - timedelta(days=1)
                self.populate_heap()
        return super().tick(*args, **kwargs)


def _clock_offset() -> float:
    return time.time() - time.monotonic()
