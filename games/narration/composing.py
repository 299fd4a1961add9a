"""Chooses what a letter says of its table, as things stand now. It changes nothing."""

from dataclasses import dataclass

from games.engine.events import Called, Claimed, Event
from games.letters import Body, Letter
from games.models import Seat
from games.narration import banter, situation
from games.narration.layout import Parts
from games.narration.news import Reporter, Weight
from games.services.sitting import Sitting
from games.services.tables import talk

STATUS_LOOKS_BACK = 150  # Events: more than one lap of the largest table.


@dataclass(frozen=True)
class Telling:
    parts: Parts
    events: list[Event]  # Those that it catches the reader up on.
    shows_turn: bool


def compose(letter: Letter, sitting: Sitting, seat: Seat, *, terse: bool) -> Telling:
    body = letter.body
    remarks = [] if letter.is_plain else talk.unheard(seat, terse=terse)
    parts = Parts(list(letter.opening), list(letter.postscript), remarks=remarks)
    shows_turn = letter.asks_of(seat) or (body is Body.STATUS and seat.is_to_move and not seat.table.is_paused)
    events = seat.without_hidden_rolls(_events_to_tell(body, seat))
    if events:
        reporter = Reporter(seat, sitting.names, is_prompting=shows_turn or body is Body.STATUS)
        parts.news = reporter.lines(events, from_start=seat.told_through == 0)
    if sitting.table.is_practice and body is not Body.STATUS:
        parts.news = banter.with_banter(parts.news, events, sitting, terse=terse)
    is_stale_prompt = body.is_prompt and not shows_turn
    if is_stale_prompt and not any(line.weight is Weight.ESSENTIAL for line in parts.news):
        parts.news, events = [], []  # The catch-up waits for the next prompt.

    code = situation.code_to_type(seat) if terse else ""  # A reply to an email goes to that email's table.
    if body is Body.STATUS:
        situation.add_status(parts, sitting, seat, code)
    elif shows_turn:
        situation.add_prompt(parts, sitting, seat, body, code)
    elif parts.news:
        parts.lead = situation.what_next(sitting, seat, is_first_news=seat.told_through == 0)
        if not terse:
            situation.add_strikes(parts, sitting, seat)
    elif body is Body.GUIDE or (is_stale_prompt and letter.opening):
        parts.lead = situation.guide(sitting, seat, code)
    return Telling(parts, events, shows_turn)


def _events_to_tell(body: Body, seat: Seat) -> list[Event]:
    if body in (Body.NOTHING, Body.REMARKS, Body.GUIDE):
        return []
    return _since_own_move(seat) if body is Body.STATUS else seat.table.history(after=seat.told_through)


def _since_own_move(seat: Seat) -> list[Event]:
    first = max(seat.table.event_count - STATUS_LOOKS_BACK, 0)
    events = seat.table.history(after=first)
    moves = ((index, event.seat) for index, event in enumerate(events) if isinstance(event, Claimed | Called))
    own_move = max((index for index, mover in moves if mover == seat.position), default=0)
    return events[max(min(own_move, seat.told_through - first), 0) :]
