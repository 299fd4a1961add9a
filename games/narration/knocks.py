"""The fixed message that says "your turn" where a closed window lets none of our own words in."""

from dataclasses import asdict

from games.letters import Body, Letter
from games.models import Seat
from games.services.timing import delivery_outcomes
from notifications import timeline
from notifications.models import OutboundMessage
from notifications.sending import Button, Draft
from notifications.wording import phrase


def is_needed(message: OutboundMessage, letter: Letter, seat: Seat) -> bool:
    is_timed_prompt = letter.asks_of(seat) and not seat.table.is_practice
    return is_timed_prompt and not message.contact.via.is_window_open(message.contact_id)


def draft(message: OutboundMessage, letter: Letter, seat: Seat) -> Draft | None:
    """Stands in for a prompt, and starts the clock as one does. It shows nothing of the turn, and uses up no news."""
    table = seat.table
    delivery_outcomes.send_words_apart(message, letter)
    if letter.body is Body.REMINDER and table.clock_since and table.shown_at is None and not table.prompt_again:
        return None  # They have had one knock, and the last call brings another.
    deadline = seat.person.local_time(table.clock.deadline(seat.schedule, timeline.now()))
    return Draft(
        [str(phrase("whatsapp.knock", code=table.code, deadline=deadline))],
        topic=table.topic,
        turn=table.state.turn,
        receipt=asdict(delivery_outcomes.receipt_for_turn(seat)),
        buttons=(Button(str(phrase("whatsapp.knock_button")), "STATUS"),),
        knock=(table.code, deadline),
    )
