"""From an outbox row to the words that are sent, or to the reason that none are."""

from dataclasses import replace
from datetime import datetime

from games.engine.events import Called, Claimed, Event
from games.letters import Body, Letter
from games.models import Player, Seat
from games.narration import layout, pictures, standing
from games.narration.layout import Parts
from games.narration.news import Reporter, Weight
from games.services import players, reach, talk, timekeeping
from games.services.sitting import Sitting
from notifications import timeline
from notifications.correspondent import Draft, Postponed
from notifications.models import Contact, OutboundMessage
from notifications.wording import phrase

STATUS_LOOKS_BACK = 150  # Events: more than one lap of the largest table.


def render(message: OutboundMessage) -> Draft | Postponed | None:
    letter = Letter.load(message.intent)
    sitting = Sitting.lock(letter.table_id) if letter.table_id else None
    seat = sitting.find(letter.seat_id) if sitting else None
    if message.contact.by_text and not message.is_awaited(timeline.now()):
        reader = seat.person if seat else players.owner_of(message.contact)
        if reader and (morning := _asleep_until(reader)):
            return Postponed(morning)
    if sitting is None or seat is None:
        return _draft_without_table(letter, message.contact)
    reach.untell(seat, message)
    return _draft_at_table(letter, message.contact, sitting, seat)


def _asleep_until(player: Player) -> datetime | None:
    now = timeline.now()
    if player.awake_until and now < player.awake_until:
        return None
    morning = player.schedule().next_waking(now)
    return morning if morning > now else None


def _draft_without_table(letter: Letter, contact: Contact) -> Draft | None:
    lead = phrase("guide.no_table") if letter.body is Body.GUIDE else None
    words = _lay_out(Parts(letter.opening, letter.postscript, lead=lead), contact)
    return Draft(words, str(phrase("welcome.subject"))) if words else None


def _draft_at_table(letter: Letter, contact: Contact, sitting: Sitting, seat: Seat) -> Draft | None:
    table = sitting.table
    parts = Parts(list(letter.opening), list(letter.postscript))
    shows_turn = letter.asks_of(seat) or (letter.body is Body.STATUS and seat.is_to_move)
    receipt: dict[str, float] = {"told_before": seat.told_through, "heard_before": seat.heard_through}

    events = _add_news(parts, letter.body, sitting, seat, shows_turn)
    if letter.body is Body.STATUS:
        standing.add_status(parts, sitting, seat)
    elif shows_turn:
        standing.add_prompt(parts, sitting, seat, letter.body)
    elif letter.body.is_prompt and not any(line.weight is Weight.ESSENTIAL for line in parts.news):
        parts.news, events = [], []  # Its turn has passed, and the catch-up waits for the next one.
    if parts.news and not parts.lead:
        parts.lead = standing.what_next(sitting, seat)
        if not contact.by_text:
            standing.add_strikes(parts, sitting, seat)
    elif letter.body is Body.GUIDE or (letter.opening and letter.body.is_prompt and not parts.lead):
        parts.lead = standing.guide(sitting, seat)
    parts.remarks = talk.unheard(seat, by_text=contact.by_text)
    if parts.is_empty and letter.body is not Body.REMARKS:
        return None
    _note_as_told(seat, table.event_count if events else seat.told_through)
    if parts.is_empty and not parts.remarks:
        return None  # They have heard it already, or muted it.

    if seat.person.seats.filter(active=True).exclude(pk=seat.pk).exists():
        parts.code = table.code
    if shows_turn:
        timekeeping.mark_shown(seat)
        receipt["seconds_left"] = table.clock.remaining(seat.schedule, timeline.now()).total_seconds()
    draft = Draft(_lay_out(parts, contact), receipt=receipt)
    if contact.by_text:
        return draft
    can_be_answered = shows_turn or (letter.body is Body.GUIDE and seat.is_to_move)
    subject = str(phrase("turn.subject", code=table.code, is_practice=table.is_practice))
    draft = replace(draft, subject=subject, topic=table.topic, turn=table.state.turn if can_be_answered else None)
    if not (shows_turn or parts.news):
        return draft
    show_dice = shows_turn or any(line.is_secret for line in parts.news)
    drawn = pictures.for_email(sitting, seat, events, show_dice=show_dice)
    drawn["paragraphs"] = layout.for_email(parts, screened=False)  # The HTML part pads its own preview.
    return replace(draft, html_template="email/table.html", html_context=drawn)


def _add_news(parts: Parts, body: Body, sitting: Sitting, seat: Seat, shows_turn: bool) -> list[Event]:
    if body in (Body.NOTHING, Body.REMARKS, Body.GUIDE) or not sitting.table.has_begun:
        return []
    events = _since_own_move(seat) if body is Body.STATUS else sitting.table.history(after=seat.told_through)
    reporter = Reporter(seat, sitting.names, is_prompting=shows_turn or body is Body.STATUS)
    parts.news = reporter.lines(events, from_start=seat.told_through == 0)
    return events


def _since_own_move(seat: Seat) -> list[Event]:
    first = max(seat.table.event_count - STATUS_LOOKS_BACK, 0)
    events = seat.table.history(after=first)
    own = (
        index
        for index, event in enumerate(events)
        if isinstance(event, Claimed | Called) and event.seat == seat.position
    )
    return events[max(min(max(own, default=0), seat.told_through - first), 0) :]


def _note_as_told(seat: Seat, told_through: int) -> None:
    """Noted before the send, so that two messages in flight do not both tell it. A failure takes it back."""
    if (seat.told_through, seat.heard_through) != (told_through, seat.table.remark_count):
        seat.told_through, seat.heard_through = told_through, seat.table.remark_count
        seat.save(update_fields=["told_through", "heard_through"])


def _lay_out(parts: Parts, contact: Contact) -> list[str]:
    return layout.for_text(parts) if contact.by_text else layout.for_email(parts)
