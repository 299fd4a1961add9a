"""The answer when nothing was understood. It gets plainer with each miss in a row."""

from datetime import timedelta

from games.commands.vocabulary import Malformed
from games.conversation.handlers import leagues
from games.conversation.incoming import Incoming
from games.letters import Letter
from games.models import Seat
from games.services.people import players, preferences
from notifications import limits
from notifications.models import Outcome

# Past these, the sender is a machine that answers us, or a flood. Commands and moves are still read.
SAME_WORDS = 3, timedelta(hours=1)
ANY_WORDS = 40, timedelta(days=1)


def may_answer(incoming: Incoming) -> bool:
    """Of a message that does nothing. The first one past the day's bound is told so."""
    contact, words = incoming.received.contact, incoming.received.message.text.strip().casefold()
    turns = [(seat.table_id, seat.table.event_count) for seat in incoming.active_seats]
    if not limits.allow(f"same words {contact.pk} {turns} {words}", *SAME_WORDS):
        return False
    if limits.allow(f"any words {contact.pk}", *ANY_WORDS):
        return True
    if limits.allow(f"enough words {contact.pk}", 1, ANY_WORDS[1]):
        incoming.letters.answer.say("hints.enough")
    return False


def give(incoming: Incoming, seat: Seat | None) -> None:
    letter, reading = incoming.letters.answer, incoming.reading
    incoming.received.note(Outcome.NOT_UNDERSTOOD)
    misses = limits.count_miss(incoming.received.contact)
    if reading.command == Malformed("LANGUAGE"):
        letter.say("languages.which", names=preferences.language_names())
        return
    if isinstance(reading.command, Malformed):
        letter.say("hints.malformed", keyword=reading.command.keyword)
        return
    if seat is None:
        leagues.remind(incoming)
    if obstacle := incoming.received.message.obstacle:
        letter.say("hints.obstacle", kind=obstacle)
    elif reading.code and not reading.words:
        is_seated = any(each.table.code == reading.code for each in incoming.active_seats)
        letter.say("hints.code_alone", code=reading.code, is_seated=is_seated)
    elif misses > 1 and (seat or players.may_open_tables(incoming.player)):
        _explain(letter, seat, with_page=misses > 2)
        if seat:
            incoming.letters.answer_about(seat)
        return
    elif not incoming.is_first and players.may_open_tables(incoming.player):
        letter.say("hints.no_move_found" if seat and seat.is_to_move else "hints.unreadable")
    incoming.guide(seat or incoming.just_finished)
    if seat and not incoming.player.name and not seat.table.is_practice:
        letter.add_postscript("names.ask", stand_in=seat.name)


def _explain(letter: Letter, seat: Seat | None, *, with_page: bool) -> None:
    """In whole sentences, for someone to whom the short guide meant nothing."""
    if seat is None or not seat.active:
        letter.say("hints.plain_no_table")
    elif seat.table.is_lobby:
        letter.say("hints.plain_lobby", is_host=seat.is_host, code=seat.table.code)
    elif not seat.is_to_move:
        letter.say("hints.plain_waiting")
    elif seat.view.dice:
        letter.say("hints.plain_claim", lowest=str(seat.view.legal_claims[0]))
    else:
        letter.say("hints.plain_decide", claim=str(seat.view.claim))
    if with_page:
        letter.add_postscript("hints.page", url=seat.table.url if seat else "")
        letter.add_postscript("support.how")
