"""A player's seats and contacts, as frozen copies for their pages.

They hold no dice. Those are shown only on the table's page, because seeing them there marks the turn as seen.
"""

from dataclasses import dataclass, replace

from django.db.models import Prefetch, QuerySet

from games.engine.ranks import Rank
from games.engine.view import View
from games.models import Player, Seat
from games.pages.table.shown import SeatView, TableView
from games.services.people import stand_ins
from games.services.sitting import Sitting
from games.services.tables import lobby, several
from games.services.timing import absence
from notifications.models import Contact

RECENT_RESULTS = 10


@dataclass(frozen=True)
class Place:
    """One of the player's seats. Times are in their zone, and empty where there is none."""

    table: TableView
    seat: SeatView
    others: tuple[str, ...]
    awaited: tuple[str, ...]
    away_until: str
    deadline: str  # Of the turn in progress, whoever's it is.
    is_awaited: bool
    is_paused: bool
    paused_until: str
    # These keep their defaults in a lobby.
    claim: Rank | None = None
    claimant: str = ""  # Empty if the claim is their own.
    mover: str = ""
    winner: str = ""
    won: bool = False
    strikes: int = 0

    @classmethod
    def of(cls, seat: Seat) -> "Place":
        sitting = _sitting_of(seat)
        table, company, due = sitting.table, sitting.seats, several.deadline(sitting, seat)
        place = cls(
            table=TableView.of(table),
            seat=SeatView.of(seat),
            others=tuple(other.name for other in company if other != seat),
            awaited=tuple(other.name for other in lobby.awaited(sitting)),
            away_until=_away_until(seat),
            deadline=seat.person.local_time(due) if due else "",
            is_awaited=several.is_awaited(seat),
            is_paused=seat.paused or table.is_paused,
            paused_until=seat.person.local_time(table.paused_until) if table.is_playing and table.paused_until else "",
        )
        if not table.has_begun:
            return place
        view = View.of(table.state, None)
        names: dict[int | None, str] = {other.position: other.name for other in company}
        return replace(
            place,
            claim=view.claim,
            claimant="" if view.claimant == seat.position else names.get(view.claimant, ""),
            mover=names.get(view.mover, ""),
            winner=names.get(view.winner, ""),
            won=view.winner == seat.position,
            strikes=view.seats[seat.position].strikes,
        )


@dataclass(frozen=True)
class Attendance:
    """Whether the player is away from one table."""

    code: str
    held_by_bot: bool
    away_until: str
    days_away_left: int


@dataclass(frozen=True)
class ContactView:
    pk: int
    address: str  # As a person would write it.
    consent: str
    is_reachable: bool
    is_preferred: bool

    @classmethod
    def of(cls, player: Player, contact: Contact, address: str) -> "ContactView":
        is_preferred = contact.pk == player.preferred_contact_id
        return cls(contact.pk, address, contact.consent, contact.is_reachable, is_preferred)


def open_places(player: Player) -> list[Place]:
    return [Place.of(seat) for seat in _open_seats(player)]


def attendance(player: Player) -> list[Attendance]:
    """At each table with friends where they are still in."""
    return [
        Attendance(seat.table.code, seat.held_by_bot, _away_until(seat), absence.allowance_left(seat).days)
        for seat in _open_seats(player)
        if seat.active and not seat.table.is_practice
    ]


def results(player: Player) -> list[Place]:
    played = _seats(player).filter(table__finished_at__isnull=False, table__saved_state__isnull=False)
    return [Place.of(seat) for seat in played.order_by("-table__finished_at", "-table_id")[:RECENT_RESULTS]]


def _away_until(seat: Seat) -> str:
    until = absence.away_until(seat)
    return seat.person.local_time(until) if until else ""


def _open_seats(player: Player) -> list[Seat]:
    """In the order of STATUS."""
    seats = _seats(player).filter(table__finished_at=None)
    return sorted(seats, key=lambda seat: several.urgency(_sitting_of(seat), seat))


def _sitting_of(seat: Seat) -> Sitting:
    return stand_ins.sitting_for_reader(Sitting(seat.table, list(seat.table.seats.all())))


def _seats(player: Player) -> QuerySet[Seat]:
    company = Prefetch("table__seats", Seat.objects.select_related("player").order_by("position"))
    return player.seats.select_related("table").prefetch_related(company)
