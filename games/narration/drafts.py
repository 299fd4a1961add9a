"""From an outbox row to the words that are sent, or to the reason that none are."""

from copy import copy
from dataclasses import asdict, replace
from datetime import datetime

from games.letters import Body, Letter
from games.models import Player, Seat
from games.narration import buttons, knocks, layout, overview, pictures
from games.narration.composing import Telling, compose
from games.narration.layout import Parts
from games.services import questions
from games.services.people import players, stand_ins
from games.services.sitting import Sitting
from games.services.tables import arrivals, talk
from games.services.timing import delivery_outcomes
from games.support import threads
from games.terms import Following
from games.waitlist import replies
from notifications import languages, timeline
from notifications.correspondent import Draft, Postponed
from notifications.models import Contact, OutboundMessage, Priority
from notifications.wording import paragraphs, phrase


def render(message: OutboundMessage) -> Draft | Postponed | None:
    letter, contact = Letter.load(message.intent), message.contact
    # An overview locks several tables, which must come before the lock on any one.
    sitting = Sitting.lock(letter.table_id) if letter.table_id and letter.body is not Body.OVERVIEW else None
    seat = sitting.find(letter.seat_id) if sitting else None
    language = letter.language or (seat.player.language if seat and seat.player else players.language_of(contact))
    with languages.speaking(language, gsm_only=contact.via.needs_gsm):
        draft = _render(message, letter, sitting, seat)
        return replace(draft, language=languages.active()) if isinstance(draft, Draft) else draft


def _render(
    message: OutboundMessage, letter: Letter, sitting: Sitting | None, seat: Seat | None
) -> Draft | Postponed | None:
    via = message.contact.via
    if letter.body is Body.OVERVIEW:
        owner = players.owner_of(message.contact)
        return overview.show(letter, owner, terse=via.is_terse) if owner else None
    if seat and seat.hidden_rolls is not None and players.owner_of(message.contact) != seat.player:
        return None  # The seat has changed hands since this was addressed.
    if via.wakes_reader and not message.is_awaited(timeline.now()):
        reader = seat.person if seat else players.owner_of(message.contact)
        if reader and (morning := _asleep_until(reader)):
            return Postponed(morning)
    if seat and knocks.is_needed(message, letter, seat):
        return knocks.draft(message, letter, seat)
    if sitting and seat and not arrivals.prepare(letter, sitting, seat, message):
        return None
    if letter.question_id and not questions.mark_shown(letter.question_id, message):
        return None
    if sitting is None or seat is None:
        return _draft_without_table(letter, message.contact)

    delivery_outcomes.rewind_news(seat, message)
    if letter.body is Body.REMARKS and (due := talk.held_until(seat)):
        return Postponed(due)
    if letter.body is Body.NEWS and message.priority != Priority.ANSWER and _prompt_will_tell_it(seat):
        letter.body = Body.NOTHING
    sitting = _without_names(sitting) if letter.is_plain else stand_ins.sitting_for_reader(sitting)
    telling = compose(letter, sitting, seat, terse=via.is_terse)
    parts = telling.parts
    if parts.is_empty and letter.body is not Body.REMARKS:
        return None
    receipt = delivery_outcomes.note_as_told(seat, has_news=bool(telling.events), shows_turn=telling.shows_turn)
    if parts.is_empty and not parts.remarks:
        return None  # They have heard it already, or muted it.
    if seat.elsewhere or letter.shows_code:
        parts.code = sitting.table.code
    draft = Draft(layout.terse(parts)) if via.is_terse else _draft_in_full(telling, sitting, seat)
    if via.has_quick_replies and telling.shows_turn and not letter.is_plain:
        draft = buttons.with_quick_replies(draft, seat)
    if via.threads:
        turn, other_turns = _turn_to_answer(letter.body, seat), overview.turns_shown_elsewhere(seat)
        draft = replace(draft, topic=sitting.table.topic, turn=turn, other_turns=other_turns)
    # A lobby's mail says how to join, so people pass it on whatever we tell them.
    return replace(draft, receipt=asdict(receipt), may_be_forwarded=sitting.table.is_lobby)


def _asleep_until(player: Player) -> datetime | None:
    now = timeline.now()
    if player.awake_until and now < player.awake_until:
        return None
    morning = player.schedule().next_waking(now)
    return morning if morning > now else None


def _without_names(sitting: Sitting) -> Sitting:
    """A copy for wording alone, in which people go by their seats' numbers."""
    seats = [copy(seat) for seat in sitting.seats]
    for seat in seats:
        if not seat.bot:
            seat.name = str(phrase("names.stand_in", number=seat.position + 1))
    return Sitting(sitting.table, seats)


def _prompt_will_tell_it(seat: Seat) -> bool:
    return seat.is_to_move and seat.table.shown_at is None and seat.person.following is Following.TURNS


def _draft_without_table(letter: Letter, contact: Contact) -> Draft | None:
    if threads.is_answer(letter):
        said = paragraphs([*letter.opening, phrase("support.write_back", by_reply=contact.via.threads)])
        return Draft(said, str(phrase("support.subject")), threads.TOPIC)
    parts, topic = Parts(letter.opening, letter.postscript), ""
    if letter.body is Body.GUIDE:
        reader = players.owner_of(contact)
        if players.may_open_tables(reader):
            parts.lead = phrase("guide.no_table")
        else:
            parts.lead, topic = replies.place_of(contact, reader), replies.OFFER_TOPIC
    words = layout.terse(parts) if contact.via.is_terse else layout.in_full(parts)
    if letter.is_for_forwarding:
        code = letter.opening[0].facts["code"]
        subject = str(phrase("invitations.subject", code=code))
        return Draft(words, subject, is_public=True, buttons=buttons.for_joining(code))
    if (
        letter.opening
        and letter.opening[0].name.startswith("arrivals.")
        and (code := letter.opening[0].facts.get("code"))
    ):
        return Draft(words, str(phrase("arrivals.subject", code=code)), topic)
    return Draft(words, str(phrase("welcome.subject")), topic) if words else None


def _turn_to_answer(body: Body, seat: Seat) -> int | None:
    table = seat.table
    # People reply to the newest mail, so once they have seen a turn, any mail of that table can be answered.
    can_be_answered = seat.is_to_move and (table.shown_at is not None or body is Body.GUIDE)
    return table.state.turn if can_be_answered else None


def _draft_in_full(telling: Telling, sitting: Sitting, seat: Seat) -> Draft:
    table, parts = sitting.table, telling.parts
    subject = str(phrase("turn.subject", code=table.code, is_practice=table.is_practice))
    draft = Draft(layout.in_full(parts), subject)
    if not (telling.shows_turn or parts.news):
        return draft
    show_dice = telling.shows_turn or any(line.is_secret for line in parts.news)
    drawn = pictures.for_email(sitting, seat, telling.events, show_dice=show_dice)
    drawn["paragraphs"] = layout.in_full(parts, screened=False)  # The HTML part pads its own preview.
    moves = buttons.for_move(seat.view) if telling.shows_turn else ()
    return replace(draft, html_template="email/table.html", html_context=drawn, buttons=moves)
