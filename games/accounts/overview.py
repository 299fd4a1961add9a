"""A player's seats as their pages list them. No dice: those are shown at the table, where the turn counts as seen."""

from dataclasses import dataclass
from functools import cached_property

from django.db.models import Prefetch, QuerySet

from games.engine.view import View
from games.models import Player, Seat, Table
from games.services.sitting import Sitting
from games.services.tables import lobby
from games.services.timing import absence
from notifications import timeline

RECENT_RESULTS = 10


@dataclass(frozen=True)
class Place:
    seat: Seat

    @property
    def table(self) -> Table:
        return self.seat.table

    @property
    def view(self) -> View | None:
        return View.of(self.table.state, None) if self.table.has_begun else None

    @property
    def others(self) -> list[str]:
        return [seat.name for seat in self.table.seats.all() if seat != self.seat]

    @cached_property
    def awaited(self) -> list[str]:
        return [seat.name for seat in lobby.awaited(Sitting(self.table, list(self.table.seats.all())))]

    @property
    def mover(self) -> str:
        return self._name_at(self.table.state.mover)

    @property
    def winner(self) -> str:
        return self._name_at(self.table.state.winner)

    @property
    def won(self) -> bool:
        return self.table.state.winner == self.seat.position

    @property
    def strikes(self) -> int:
        return self.table.state.seats[self.seat.position].strikes

    @property
    def deadline(self) -> str:
        if not self.seat.is_to_move or self.table.is_practice:
            return ""
        return self.seat.person.local_time(self.table.clock.deadline(self.seat.schedule, timeline.now()))

    @property
    def away_until(self) -> str:
        until = absence.away_until(self.seat)
        return self.seat.person.local_time(until) if until else ""

    @property
    def days_away_left(self) -> int:
        return absence.allowance_left(self.seat).days

    def _name_at(self, position: int | None) -> str:
        return next((seat.name for seat in self.table.seats.all() if seat.position == position), "")


def open_places(player: Player) -> list[Place]:
    """Their own moves first, the most urgent at the top. Games that they are out of come last."""

    def urgency(seat: Seat) -> tuple[bool, bool, bool, float]:
        table = seat.table
        due = table.clock.deadline(seat.schedule, timeline.now()).timestamp() if seat.is_to_move else table.pk
        return not seat.is_to_move, not seat.active, table.is_practice, due

    return [Place(seat) for seat in sorted(_seats(player).filter(table__finished_at=None), key=urgency)]


def results(player: Player) -> list[Place]:
    played = _seats(player).filter(table__finished_at__isnull=False, table__saved_state__isnull=False)
    return [Place(seat) for seat in played.order_by("-table__finished_at", "-table_id")[:RECENT_RESULTS]]


def _seats(player: Player) -> QuerySet[Seat]:
    company = Prefetch("table__seats", Seat.objects.order_by("position"))
    return player.seats.select_related("table").prefetch_related(company)
