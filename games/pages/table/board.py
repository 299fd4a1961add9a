"""A lobby or a running game, as one viewer may see it. Rolls enter only through that viewer's `View`."""

import hashlib
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property

from games.engine.events import Called, Claimed, Event, Opened, Rolled
from games.engine.state import SeatScore
from games.engine.view import View
from games.models import Player, Seat
from games.pages.ladder import Rung, ladder_of
from games.pages.table import reclaims
from games.pages.table.closing import ClosingView
from games.pages.table.hosting import Controls
from games.pages.table.onlookers import Onlooking
from games.pages.table.shown import Moment, PlayerView, SeatView, TableView
from games.services.sitting import Sitting
from games.services.tables import lobby, rule_changes
from games.services.timing import absence
from notifications import timeline


@dataclass(frozen=True)
class Board:
    table: TableView
    seats: tuple[SeatView, ...]
    viewer: PlayerView | None
    own_seat: SeatView | None
    version: str
    awaited: tuple[str, ...]
    deadline: Moment | None
    closing: ClosingView | None
    onlooking: Onlooking
    controls: Controls
    seat_requests: tuple[reclaims.RequestView, ...]
    # These three are empty unless the game is running.
    view: View | None
    turn: int | None
    events: tuple[Event, ...]  # Without the rolls.

    @classmethod
    def of(cls, sitting: Sitting, viewer: Player | None) -> "Board":
        table, own = sitting.table, own_seat(sitting, viewer)
        seats = {seat: SeatView.of(seat, viewer if own else None) for seat in sitting.seats}
        history = table.history() if table.is_playing else []
        return cls(
            table=TableView.of(table),
            seats=tuple(seats.values()),
            viewer=PlayerView.of(viewer) if viewer else None,
            own_seat=seats[own] if own else None,
            version=version_of(sitting, viewer),
            awaited=tuple(seat.name for seat in lobby.awaited(sitting)),
            deadline=Moment.of(_deadline(sitting), viewer),
            closing=ClosingView.of(table, viewer),
            onlooking=Onlooking.of(sitting, viewer),
            controls=Controls.of(sitting, own, viewer),
            seat_requests=reclaims.shown_to(sitting, own),
            view=(own.view if own else View.of(table.state, None)) if table.is_playing else None,
            turn=table.state.turn if table.is_playing else None,
            events=tuple(event for event in history if not isinstance(event, Rolled)),
        )

    @property
    def host(self) -> SeatView | None:
        """None if the seats were read just after the host left."""
        return next((seat for seat in self.seats if seat.is_host), None)

    @property
    def scores(self) -> list[tuple[SeatView, SeatScore]]:
        return list(zip(self.seats, self.view.seats, strict=True)) if self.view else []

    @property
    def ladder(self) -> list[Rung]:
        return ladder_of(self.view) if self.view else []

    @cached_property
    def rounds(self) -> list[tuple[int, list[Event]]]:
        """Numbered, and the latest first."""
        rounds: list[list[Event]] = []
        for event in self.events:
            if isinstance(event, Opened):
                rounds.append([])
            rounds[-1].append(event)
        return list(enumerate(rounds, 1))[::-1]

    @property
    def fresh_call(self) -> Called | None:
        """The call that ended the last round. Bots claim at once, so it stays up until a person has."""
        if len(self.rounds) < 2:
            return None
        (_, this_round), (_, last_round) = self.rounds[:2]
        if any(isinstance(event, Claimed) and not self.seats[event.seat].bot for event in this_round):
            return None
        return next((event for event in last_round if isinstance(event, Called)), None)


def own_seat(sitting: Sitting, viewer: Player | None) -> Seat | None:
    return sitting.seat_if_any(viewer)


def version_of(sitting: Sitting, viewer: Player | None) -> str:
    """Changes whenever the page would. It is made of what the viewer is shown, and gives no dice away."""
    table, own = sitting.table, own_seat(sitting, viewer)
    seats = [
        (seat.name, seat.is_host, seat == own, seat.held_by_bot, absence.away_until(seat), seat.leaves_at)
        for seat in sitting.seats
    ]
    parts = (
        own and [seat.pk for seat in sitting.seats],  # Only a seated viewer's buttons name a seat.
        [seat.is_asked_for for seat in sitting.seats],
        ClosingView.of(table, None),
        Onlooking.of(sitting, viewer),
        Controls.of(sitting, own, None),
        rule_changes.terms_of(table),
    )
    facts = (table.status, table.event_count, table.seed_hashes, seats, _deadline(sitting), parts)
    return hashlib.sha256(repr(facts).encode()).hexdigest()[:16]


def _deadline(sitting: Sitting) -> datetime | None:
    """None while the clock is stopped."""
    table = sitting.table
    if not table.is_playing or table.is_practice or table.clock_since is None or not sitting.mover.player:
        return None
    return table.clock.deadline(sitting.mover.schedule, timeline.now())
