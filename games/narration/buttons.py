"""The replies that an email offers with one tap."""

from games.engine.state import Step
from games.engine.view import View
from notifications.sending import Button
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
