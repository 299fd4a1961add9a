"""Watchers, who get a table's link, a line on each day that something happens, and the result."""

from collections.abc import Iterator, Sequence
from datetime import datetime, timedelta

from django.conf import settings
from django.db.models import QuerySet

from games.engine.events import Called, Claimed, Event, Resigned, Rolled, TimedOut, WentOut
from games.engine.view import View
from games.letters import Letter, Letters
from games.models import Player, Table, Timer, Watcher
from games.services import timers
from games.services.people import blocks
from games.services.refused import Refused
from games.services.sitting import Sitting
from notifications import timeline
from notifications.channels.sms.segments import count_segments
from notifications.wording import Phrase, phrase

BETWEEN_LINES = timedelta(days=1)
MOST_AT_A_TABLE = 30  # Each may cost a text a day, and a code can be passed to anyone.


def watched_by(player: Player) -> QuerySet[Watcher]:
    return player.watched.filter(line_due_at__isnull=False, table__finished_at=None).select_related("table")


def watch(sitting: Sitting, player: Player, letters: Letters) -> None:
    enrol(sitting, player)
    table, has_played = sitting.table, sitting.seat_if_any(player) is not None
    answer_about(table, letters).say("arrivals.watching", code=table.code, url=table.url, has_played=has_played)


def enrol(sitting: Sitting, player: Player) -> Watcher:
    """Start their daily line, unless they have it already."""
    table, seat = sitting.table, sitting.seat_if_any(player)
    if table.is_finished or table.is_practice:
        raise Refused("lobby.no_such_table", code=table.code)
    if seat and seat.active:
        raise Refused("lobby.already_seated", at=seat, code=table.code)
    if player.pk in table.barred:
        raise Refused("lobby.barred", code=table.code)
    blocks.require_welcome(sitting, player)
    watcher = table.watchers.filter(player=player).first() or Watcher(table=table, player=player)
    if watcher.is_watching:
        return watcher
    if watched_by(player).count() >= settings.MIA_TABLES_PER_PLAYER:
        raise Refused("arrivals.watching_too_many", most=settings.MIA_TABLES_PER_PLAYER)
    if seat is None and _watching(table).count() >= MOST_AT_A_TABLE:
        raise Refused("arrivals.crowded", code=table.code)
    watcher.told_through, watcher.line_due_at = table.event_count, _next_line_for(player)
    watcher.save()
    _set_timer(table)
    return watcher


def stop(player: Player, letters: Letters, code: str | None = None) -> None:
    """At one table or at all. It also withdraws a request, and ends the news that FOLLOW sends a player who is out."""
    at_table = {"table__code": code} if code else {}
    watched = watched_by(player).filter(**at_table)
    followed = player.seats.filter(active=False, watching=True, table__finished_at=None, **at_table)
    tables = {*watched.values_list("table", flat=True), *followed.values_list("table", flat=True)}
    if not tables:
        raise Refused("arrivals.not_watching", code=code)
    codes = [Sitting.lock(table_id).table.code for table_id in sorted(tables)]
    watched.filter(request=Watcher.Request.OPEN).update(request="")
    watched.update(line_due_at=None)
    followed.update(watching=False)
    letters.answer.say("arrivals.stopped", codes=codes)


def show(sitting: Sitting, letters: Letters) -> None:
    """A watcher's STATUS."""
    table = sitting.table
    mover = sitting.mover.name if table.is_playing else ""
    answer_about(table, letters).say("arrivals.status", code=table.code, url=table.url, name=mover, **_scores(sitting))


def send_lines(sitting: Sitting, letters: Letters) -> None:
    """For the table's timer. Each watcher has an hour of their own, and it is one at which they are awake."""
    table, now = sitting.table, timeline.now()
    playing = [seat.player_id for seat in sitting.people if seat.active]
    apart = blocks.kept_from(sitting)
    for watcher in _watching(table).filter(line_due_at__lte=now).select_related("player__preferred_contact"):
        watcher.line_due_at = watcher.player.schedule().next_waking(now)
        if watcher.line_due_at <= now:
            events = [event for event in table.history(after=watcher.told_through) if not isinstance(event, Rolled)]
            if events and watcher.player_id not in (*playing, *table.barred, *apart):
                letter_to(watcher, letters).opening.append(_line(sitting, events))
            watcher.told_through, watcher.line_due_at = table.event_count, _next_line_for(watcher.player)
        watcher.save(update_fields=["told_through", "line_due_at"])
    _set_timer(table)


def tell_result(sitting: Sitting, letters: Letters) -> None:
    """Those who had a seat hear it as players."""
    table, winner = sitting.table, sitting.table.state.winner
    if table.is_practice:
        return
    told = [*table.barred, *(seat.player_id for seat in sitting.people)]
    name = None if winner is None else sitting.names[winner]
    for watcher in _watching(table).exclude(player__in=told).select_related("player__preferred_contact"):
        if watcher.player_id not in blocks.kept_from(sitting):
            letter_to(watcher, letters).say("arrivals.result", code=table.code, name=name, url=table.url)


def letter_to(watcher: Watcher, letters: Letters) -> Letter:
    """It has no seat, so nothing that is worked out for a player can be added to it."""
    return letters.to_contact(watcher.player.preferred_contact, Letter(table_id=watcher.table_id))


def answer_about(table: Table, letters: Letters) -> Letter:
    """Deleting an account finds the messages that may name its player by their table."""
    letters.answer.table_id = letters.answer.table_id or table.pk
    return letters.answer


def _watching(table: Table) -> QuerySet[Watcher]:
    return table.watchers.filter(line_due_at__isnull=False).order_by("line_due_at", "pk")


def _next_line_for(player: Player) -> datetime:
    return player.schedule().next_waking(timeline.now() + BETWEEN_LINES)


def _set_timer(table: Table) -> None:
    if due := _watching(table).values_list("line_due_at", flat=True).first():
        timers.set_for(table, Timer.Kind.DAILY_LINE, due)


def _scores(sitting: Sitting) -> dict[str, object]:
    """A latecomer has no score until they sit in."""
    if not sitting.table.has_begun:
        return {"names": sitting.names, "strikes": []}
    seats = zip(sitting.names, View.of(sitting.table.state, None).seats, strict=True)
    strikes = {name: None if score.out else score.strikes for name, score in seats if not score.waiting}
    return {"names": list(strikes), "strikes": list(strikes.values())}


def _line(sitting: Sitting, events: Sequence[Event]) -> Phrase:
    """The fullest wording that fits one segment. The last names nobody, so it fits whatever people are called."""
    return next(each for each in _wordings(sitting, events) if count_segments(str(each)) == 1)


def _wordings(sitting: Sitting, events: Sequence[Event]) -> Iterator[Phrase]:
    table, names = sitting.table, sitting.names
    scores = View.of(table.state, None).seats
    strikes = {position: score.strikes for position, score in enumerate(scores) if not (score.out or score.waiting)}
    fewest = min(strikes.values())
    day = {
        "claims": sum(isinstance(event, Claimed) for event in events),
        "calls": sum(isinstance(event, Called) for event in events),
        "timeouts": sum(isinstance(event, TimedOut) for event in events),
        "gone": len({event.seat for event in events if isinstance(event, WentOut | Resigned)}),
    }
    for url in (table.url, ""):
        yield phrase("arrivals.line", code=table.code, day=day, url=url, **_scores(sitting))
    for leaders in ([names[position] for position in strikes if strikes[position] == fewest], []):
        yield phrase("arrivals.short_line", code=table.code, day=day, names=leaders, fewest=fewest, left=len(strikes))
