"""Positions to ask the coach about."""

from games.engine.rules import HouseRules
from games.engine.state import SeatScore, State, Step
from games.engine.view import View

DEFAULT = HouseRules()


def facing(claim, previous=None, rules=DEFAULT):
    state = State(
        rules, (SeatScore(),) * 2, mover=0, step=Step.DECIDE, claim=claim, claimant=1, previous_claim=previous
    )
    return View.of(state, 0)
