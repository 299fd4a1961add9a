"""Finds the tables at which something has fallen due, and deals with each under its own lock."""

import logging
from collections.abc import Callable
from datetime import datetime

from django.db import InterfaceError, OperationalError, transaction
from django.db.models import Min, QuerySet

from games.letters import Letters
from games.models import Table, Timer
from games.services.sitting import Sitting
from games.services.tables import pausing, reclaiming, watching
from games.services.timing import alarms, closing, grace, heartbeat, lobby_news
from notifications import timeline
from notifications.outbox import alerts

log = logging.getLogger(__name__)

BATCH = 50
BROKEN_TABLE_REST_TICKS = 40

Handler = Callable[[Sitting, Letters], None]
HANDLERS: dict[str, Handler] = {
    Timer.Kind.CLOSING: closing.ring,
    Timer.Kind.GRACE: grace.end_due,
    Timer.Kind.RECLAIM: reclaiming.settle,
    Timer.Kind.LOBBY_NEWS: lobby_news.ring,
    Timer.Kind.RESUME: pausing.end_pause,
    Timer.Kind.DAILY_LINE: watching.send_lines,
}


def run_batch() -> bool:
    """Deal with one batch of what is due, and say whether there may be more."""
    heartbeat.beat()
    # Timers come first, so that a turn which runs out at the closing time is part of the last round.
    more_timers = _each_due(_due_timers(), _run_timer)
    more_tables = _each_due(Table.objects.filter(due_at__lte=timeline.now()), _run_clock)
    return more_timers or more_tables


def next_due() -> datetime | None:
    """Practice games aside."""
    waiting = Table.objects.filter(is_practice=False), Timer.objects.filter(table__finished_at=None)
    return min(filter(None, (each.aggregate(at=Min("due_at"))["at"] for each in waiting)), default=None)


def _each_due(due: QuerySet[Table] | QuerySet[Timer], run: Callable[[int, Letters], None]) -> bool:
    batch = list(due.order_by("due_at").values_list("pk", flat=True)[:BATCH])
    for pk in batch:
        try:
            with transaction.atomic():
                letters = Letters()
                run(pk, letters)
                letters.send()
        except (OperationalError, InterfaceError):
            raise
        except Exception as error:
            log.exception("The clock of %s %d broke.", due.model.__name__.lower(), pk)
            due.filter(pk=pk).update(due_at=timeline.now() + timeline.ticks(BROKEN_TABLE_REST_TICKS))
            alerts.raise_alert("clock", type(error).__name__)
    return len(batch) == BATCH


def _run_clock(table_id: int, letters: Letters) -> None:
    if table := _free_tables().filter(pk=table_id, due_at__lte=timeline.now()).first():
        alarms.ring(Sitting.of(table), letters)


def _run_timer(timer_id: int, letters: Letters) -> None:
    due = _due_timers().filter(pk=timer_id)
    # The timer is read again under the table's lock, since it may have been moved meanwhile.
    if (table := _free_tables().filter(pk__in=due.values("table")).first()) and (timer := due.first()):
        timer.delete()
        if not table.is_finished:
            HANDLERS[timer.kind](Sitting.of(table), letters)


def _due_timers() -> QuerySet[Timer]:
    """None during an outage, since its end moves what they are for."""
    return Timer.objects.filter(due_at__lte=timeline.now()) if heartbeat.is_steady() else Timer.objects.none()


def _free_tables() -> QuerySet[Table]:
    return Table.objects.select_for_update(no_key=True, skip_locked=True)
