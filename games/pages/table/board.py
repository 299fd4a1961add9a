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
from games.services.sitting import Sitting
from games.services.tables import lobby
from games.services.timing import absence
from notifications import timeline


@dataclass(frozen=True)
class Board:
    sitting: Sitting
    viewer: Player | None

    @cached_property
    def own_seat(self) -> Seat | None:
        return next((seat for seat in self.sitting.people if seat.player == self.viewer), None)

    @cached_property
    def view(self) -> View:
        return View.of(self.sitting.table.state, self.own_seat.position if self.own_seat else None)

    @property
    def version(self) -> str:
        """Changes whenever the page would. It is made of public facts alone, so it gives no dice away."""
        table = self.sitting.table
        seats = [
            (seat.pk, seat.name, seat.is_host, seat == self.own_seat, seat.held_by_bot, absence.away_until(seat))
            for seat in self.sitting.seats
        ]
        facts = (table.status, table.event_count, table.seed_hashes, seats, self.deadline)
        return hashlib.sha256(repr(facts).encode()).hexdigest()[:16]

    @property
    def host(self) -> Seat | None:
        """None if the seats were read just after the host left."""
        return next((seat for seat in self.sitting.seats if seat.is_host), None)

    @cached_property
    def awaited(self) -> list[str]:
        return [seat.name for seat in lobby.awaited(self.sitting)]

    @property
    def standings(self) -> list[tuple[Seat, SeatScore]]:
        return list(zip(self.sitting.seats, self.view.seats, strict=True))

    @property
    def ladder(self) -> list[Rung]:
        return ladder_of(self.view)

    @cached_property
    def deadline(self) -> datetime | None:
        """None while the clock is stopped."""
        table = self.sitting.table
        if not table.is_playing or table.is_practice or table.clock_since is None or not self.sitting.mover.player:
            return None
        return table.clock.deadline(self.sitting.mover.schedule, timeline.now())

    @cached_property
    def rounds(self) -> list[tuple[int, list[Event]]]:
        """Numbered, and the latest first."""
        rounds: list[list[Event]] = []
        for event in self.sitting.table.history():
            if isinstance(event, Opened):
                rounds.append([])
            if not isinstance(event, Rolled):
                rounds[-1].append(event)
        return list(enumerate(rounds, 1))[::-1]

    @property
    def fresh_call(self) -> Called | None:
        """The call that ended the last round. Bots claim at once, so it stays up until a person has."""
        if len(self.rounds) < 2:
            return None
        (_, this_round), (_, last_round) = self.rounds[:2]
        if any(isinstance(event, Claimed) and not self.sitting.seats[event.seat].bot for event in this_round):
            return None
        return next((event for event in last_round if isinstance(event, Called)), None)
