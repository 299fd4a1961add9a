"""The replies that a message offers with one tap."""

from dataclasses import asdict, replace

from games.engine.state import Step
from games.engine.view import View
from games.letters import Body, Letter
from games.models import Seat
from games.services.timing import delivery_outcomes
from notifications import timeline
from notifications.models import OutboundMessage
from notifications.sending import Button, Draft
from notifications.wording import phrase

LOWEST_CLAIMS_OFFERED = 4


def for_move(view: View) -> tuple[Button, ...]:
    if view.step is Step.DECIDE:
        return Button(str(phrase("turn.roll_button")), "ROLL"), Button(str(phrase("turn.call_button")), "CALL")
    legal = view.legal_claims
    truth = [claim for claim in legal if claim == view.dice]
    return tuple(
        Button(
            str(phrase("turn.claim_button", claim=claim, is_true=claim in truth, is_lowest=claim == legal[0])),
            str(claim.digits),
        )
        for claim in dict.fromkeys([*truth, *legal[:LOWEST_CLAIMS_OFFERED]])
    )


def for_joining(code: str) -> tuple[Button, ...]:
    return (Button(str(phrase("invitations.join_button")), f"JOIN {code}"),)


def with_quick_replies(draft: Draft, seat: Seat) -> Draft:
    """No title or reply holds the reader's dice."""
    view = seat.view
    if view.step is Step.DECIDE:
        offered = {"ROLL": phrase("whatsapp.roll_button"), "CALL": phrase("whatsapp.call_button")}
    else:
        offered = {} if view.must_bluff else {"TRUTH": phrase("whatsapp.truth_button")}
        offered["LOWEST"] = phrase("whatsapp.lowest_button", claim=view.legal_claims[0])
    buttons = tuple(Button(str(title), reply) for reply, title in offered.items())
    return replace(draft, buttons=buttons, topic=seat.table.topic, turn=seat.table.state.turn)


def needs_knock(message: OutboundMessage, letter: Letter, seat: Seat) -> bool:
    is_timed_prompt = letter.asks_of(seat) and not seat.table.is_practice
    return is_timed_prompt and not message.contact.via.is_window_open(message.contact_id)


def knock(message: OutboundMessage, letter: Letter, seat: Seat) -> Draft | None:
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
