"""The list of house rules, and what they change about a claim."""

from dataclasses import dataclass, field, fields
from datetime import timedelta

from games.engine.ranks import MIA, RANKS, Rank

MIN_SEATS, MAX_SEATS = 2, 20
MIN_STRIKES, MAX_STRIKES = 1, 10
SHORTEST_TURN, LONGEST_TURN = timedelta(minutes=5), timedelta(days=7)
TIMEOUTS_TO_GO_OUT = 2


@dataclass(frozen=True, slots=True)
class HouseRules:
    """Each `bool` is a switch: a rule that a host turns on by name. Saved games need a new one to default to off.

    `changes_rounds` marks one that alters which claims are legal or true, so the bots need a table solved for it.
    """

    strikes: int = 5
    ties: bool = field(default=False, metadata={"changes_rounds": True})
    exact: bool = field(default=False, metadata={"changes_rounds": True})
    autoplay: bool = False

    @property
    def switched_on(self) -> list[str]:
        return [name for name in SWITCHES if getattr(self, name)]

    def legal_claims(self, standing: Rank | None) -> tuple[Rank, ...]:
        """Lowest first, and never empty: MiA! may always be claimed."""
        if standing is None:
            return RANKS
        return RANKS[RANKS.index(standing) + (not self.ties) :] or (MIA,)

    def stands(self, claim: Rank, dice: Rank) -> bool:
        """Whether a called claim survives the lifting of the cup."""
        return dice == claim if self.exact else dice >= claim


_SWITCH_FIELDS = [each for each in fields(HouseRules) if each.type is bool]
SWITCHES = tuple(each.name for each in _SWITCH_FIELDS)
ROUND_SWITCHES = tuple(each.name for each in _SWITCH_FIELDS if each.metadata.get("changes_rounds"))


def switches_of(source: object, names: tuple[str, ...] = SWITCHES) -> dict[str, bool]:
    """Reads the switches from anything that has an attribute for each, such as a table or a NEW command."""
    return {name: getattr(source, name) for name in names}
