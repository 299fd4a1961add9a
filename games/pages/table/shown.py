"""What a template is given in place of a table, a seat or a player: frozen copies with no way back to the models.

A model leads by its relations to every seed, cup and standing order, so none may enter a template's context.
"""

from dataclasses import dataclass
from datetime import datetime, timedelta

from games.engine.rules import HouseRules
from games.models import Player, Seat, Table
from games.services.tables.rematch import Sequel
from games.services.timing import absence


@dataclass(frozen=True)
class LaterHash:
    """The hash of a seed that took over after a restore."""

    first_roll: int
    seed_hash: str


@dataclass(frozen=True)
class TableView:
    """What anyone with the table's link may know. A finished game's seeds are in its `Story`."""

    code: str
    slug: str
    status: str
    is_lobby: bool
    is_playing: bool
    is_finished: bool
    is_practice: bool
    is_matched: bool
    is_rematch: bool
    finished_at: datetime | None
    rules: HouseRules
    turn_length: timedelta
    seed_hash: str
    later_hashes: tuple[LaterHash, ...]

    @classmethod
    def of(cls, table: Table) -> "TableView":
        return cls(
            code=table.code,
            slug=table.slug,
            status=table.status,
            is_lobby=table.is_lobby,
            is_playing=table.is_playing,
            is_finished=table.is_finished,
            is_practice=table.is_practice,
            is_matched=table.is_matched,
            is_rematch=table.rematch_of_id is not None,
            finished_at=table.finished_at,
            rules=table.rules,
            turn_length=table.turn_length,
            seed_hash=table.seed_hash,
            later_hashes=tuple(LaterHash(later.first_roll, later.seed_hash) for later in table.reseedings),
        )


@dataclass(frozen=True)
class Moment:
    at: datetime
    local: str  # In the viewer's zone. Empty if nobody is signed in.

    @classmethod
    def of(cls, at: datetime | None, viewer: Player | None) -> "Moment | None":
        return cls(at, viewer.local_time(at) if viewer else "") if at else None


@dataclass(frozen=True)
class SeatView:
    pk: int
    position: int
    name: str
    bot: str
    active: bool
    is_host: bool
    is_to_move: bool
    held_by_bot: bool
    is_away: bool
    away_until: Moment | None
    leaves_at: Moment | None

    @classmethod
    def of(cls, seat: Seat, seated_viewer: Player | None = None) -> "SeatView":
        """Only someone with a seat at the table is told how long an absence lasts."""
        until = absence.away_until(seat)
        return cls(
            pk=seat.pk,
            position=seat.position,
            name=seat.name,
            bot=seat.bot,
            active=seat.active,
            is_host=seat.is_host,
            is_to_move=seat.is_to_move,
            held_by_bot=seat.held_by_bot,
            is_away=until is not None,
            away_until=Moment.of(until, seated_viewer) if seated_viewer else None,
            leaves_at=Moment.of(seat.leaves_at, seated_viewer) if seated_viewer and seat.active else None,
        )


@dataclass(frozen=True)
class PlayerView:
    """For the player's own eyes."""

    name: str
    zone: str
    zone_is_guess: bool

    @classmethod
    def of(cls, player: Player) -> "PlayerView":
        return cls(player.name, player.zone, player.zone_is_guess)


@dataclass(frozen=True)
class SequelView:
    """A rematch, for someone who played the game before it."""

    table: TableView
    after: TableView
    names: tuple[str, ...]
    is_seated: bool
    is_barred: bool
    others_awaited: tuple[str, ...]

    @classmethod
    def of(cls, sequel: Sequel) -> "SequelView":
        return cls(
            table=TableView.of(sequel.table),
            after=TableView.of(sequel.played.table),
            names=tuple(sequel.sitting.names),
            is_seated=sequel.is_seated,
            is_barred=sequel.is_barred,
            others_awaited=() if sequel.is_barred else tuple(sequel.others_awaited),
        )
