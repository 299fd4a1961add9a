"""A table and its seats, under the lock that every change to them takes."""

from dataclasses import dataclass

from django.db.models import QuerySet

from games.letters import Letters
from games.models import Player, Seat, Table
from games.services.refused import Refused
from notifications import timeline
from notifications.plumbing.prepared import Prepared
from notifications.wording import phrase


@Prepared
def _locked_table(table_id: int) -> QuerySet[Table]:
    return Table.objects.select_for_update(no_key=True).filter(pk=table_id)


@Prepared
def _seats_at(table_id: int) -> QuerySet[Seat]:
    return Seat.objects.filter(table=table_id).select_related("player__preferred_contact").order_by("position")


@dataclass
class Sitting:
    table: Table
    seats: list[Seat]

    @classmethod
    def lock(cls, table_id: int) -> "Sitting":
        table = _locked_table.first(table_id)
        if table is None:
            raise Table.DoesNotExist
        return cls.of(table)

    @classmethod
    def of(cls, table: Table) -> "Sitting":
        """For reading, or for a table that is already locked."""
        seats = _seats_at.all(table.pk)
        if table.has_begun:
            del seats[len(table.state.seats) :]  # With no lock, someone may have arrived since the table was read.
        for seat in seats:
            seat.table = table
        return cls(table, seats)

    @classmethod
    def for_show(cls, table: Table) -> "Sitting":
        """Never to be saved. A league's table hides a banned member's name, as the league's own page does."""
        sitting = cls.of(table)
        for seat in sitting.people if table.is_in_league else ():
            if seat.person.banned_at:
                seat.name = str(phrase("accounts.former_player"))
        return sitting

    @classmethod
    def lock_all_of(cls, player: Player) -> list["Sitting"]:
        """Every table that the player is still at, in an order that cannot deadlock."""
        tables = player.seats.filter(active=True).order_by("table_id").values_list("table_id", flat=True)
        sittings = [cls.lock(table_id) for table_id in tables]
        return [each for each in sittings if any(seat.player == player and seat.active for seat in each.seats)]

    @classmethod
    def lock_unfinished_of(cls, player: Player, *, skip_busy: bool = False) -> list["Sitting"]:
        """Every unfinished table that seats the player, even as one who is out, in the same order.

        A caller that already holds a table's lock could deadlock by waiting for another. It passes `skip_busy`,
        which leaves out the tables that others have locked.
        """
        theirs = Table.objects.filter(pk__in=player.seats.values("table"), finished_at__isnull=True).order_by("pk")
        sittings = [cls.of(table) for table in theirs.select_for_update(no_key=True, skip_locked=skip_busy)]
        return [each for each in sittings if any(seat.player_id == player.pk for seat in each.seats)]

    @property
    def people(self) -> list[Seat]:
        return [seat for seat in self.seats if seat.player_id]

    @property
    def names(self) -> list[str]:
        return [seat.name for seat in self.seats]

    @property
    def mover(self) -> Seat:
        assert self.table.state.mover is not None, "The game is over"
        return self.seats[self.table.state.mover]

    @property
    def host(self) -> Seat | None:
        """None at a matched table, or if the host's account is gone."""
        return next((seat for seat in self.people if seat.is_host), None)

    def is_timing(self, player: Player) -> bool:
        """Whether it is this player's turn, in a game that has a clock."""
        return self.table.is_playing and not self.table.is_practice and self.mover.player_id == player.pk

    def seat_if_any(self, player: Player | None) -> Seat | None:
        return next((seat for seat in self.people if player and seat.player_id == player.pk), None)

    def seat_of(self, player: Player) -> Seat:
        if seat := self.seat_if_any(player):
            return seat
        raise Refused("tables.not_yours", code=self.table.code)

    def find(self, seat_id: int | None) -> Seat | None:
        return next((seat for seat in self.people if seat.pk == seat_id), None)

    def listeners(self, besides: Seat) -> list[Seat]:
        """The other people who still hear from this table."""
        return [seat for seat in self.people if seat != besides and (seat.active or seat.watching)]

    def notify_others(self, letters: Letters, besides: Seat, name: str, /, **facts: object) -> None:
        for seat in self.listeners(besides):
            letters.to(seat).say(name, **facts)

    def finish(self) -> None:
        self.table.status, self.table.finished_at, self.table.due_at = Table.Status.FINISHED, timeline.now(), None
        self.table.seats.update(active=False)
        for seat in self.seats:
            seat.active = False
