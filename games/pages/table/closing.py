"""A table's closing time, as its page shows it."""

from dataclasses import dataclass

from games.models import Player, Table
from games.pages.table.shown import Moment
from games.services.tables import closing_time
from notifications.wording import phrase


@dataclass(frozen=True)
class ClosingView:
    as_asked: str
    is_last_round: bool
    # Both are None in a lobby.
    at: Moment | None
    cutoff: Moment | None
    is_void_at_cutoff: bool  # At a league's table. At any other, bots finish the hand.

    @classmethod
    def of(cls, table: Table, viewer: Player | None) -> "ClosingView | None":
        if table.ends_after is None and table.ends_on is None:
            return None
        return cls(
            as_asked=str(phrase("closing.choice", **closing_time.as_asked(table))),
            is_last_round=table.is_playing and table.state.closing,
            at=Moment.of(table.ends_at, viewer),
            cutoff=Moment.of(table.cutoff, viewer),
            is_void_at_cutoff=table.is_in_league,
        )
