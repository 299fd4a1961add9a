"""The replies that a message offers with one tap."""

from dataclasses import replace

from games.engine.state import Step
from games.engine.view import View
from games.models import Seat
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
