"""House rules, and the two questions that depend on them."""

from dataclasses import dataclass
from datetime import timedelta

from games.engine.ranks import MIA, RANKS, Rank

MIN_SEATS, MAX_SEATS = 2, 20
MIN_STRIKES, MAX_STRIKES = 1, 10
SHORTEST_TURN, LONGEST_TURN = timedelta(minutes=5), timedelta(days=7)
TIMEOUTS_TO_GO_OUT = 2


@dataclass(frozen=True, slots=True)
class HouseRules:
    strikes: int = 5
    ties: bool = False
    exact: bool = False
    autoplay: bool = False

    def legal_claims(self, standing: Rank | None) -> tuple[Rank, ...]:
        """Lowest first, and never empty: MiA! may always be claimed."""
        if standing is None:
            return RANKS
        return RANKS[RANKS.index(standing) + (not self.ties) :] or (MIA,)

    def stands(self, claim: Rank, dice: Rank) -> bool:
        """Whether a called claim survives the lifting of the cup."""
        return dice == claim if self.exact else dice >= claim
