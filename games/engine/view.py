"""What one seat may know. Bots, messages and pages are built from this, never from the state."""

from dataclasses import dataclass

from games.engine.ranks import Rank
from games.engine.rules import HouseRules
from games.engine.state import SeatScore, State, Step


@dataclass(frozen=True, slots=True)
class View:
    seat: int | None  # None for an onlooker.
    rules: HouseRules
    seats: tuple[SeatScore, ...]
    mover: int | None
    step: Step
    claim: Rank | None
    claimant: int | None
    previous_claim: Rank | None
    dice: Rank | None  # The seat's own, while they are under the cup.
    winner: int | None
    closing: bool = False  # This round is the last.
    abandoned: bool = False

    @classmethod
    def of(cls, state: State, seat: int | None) -> "View":
        return cls(
            seat=seat,
            rules=state.rules,
            seats=state.seats,
            mover=state.mover,
            step=state.step,
            claim=state.claim,
            claimant=state.claimant,
            previous_claim=state.previous_claim,
            dice=state.cup if seat is not None and seat == state.roller else None,
            winner=state.winner,
            closing=state.closing,
            abandoned=state.abandoned,
        )

    @property
    def players_in(self) -> int:
        """How many the cup goes round."""
        return sum(not (seat.out or seat.waiting) for seat in self.seats)

    @property
    def to_move(self) -> bool:
        return self.seat is not None and self.seat == self.mover

    @property
    def legal_claims(self) -> tuple[Rank, ...]:
        return self.rules.legal_claims(self.claim)

    @property
    def must_bluff(self) -> bool:
        return self.dice is not None and self.dice not in self.legal_claims
