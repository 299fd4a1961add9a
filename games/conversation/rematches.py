"""Finds the game that a REMATCH, or a bare yes, is about."""

from django.db.models import QuerySet

from games.conversation.incoming import Incoming
from games.models import Seat, Table
from games.services.refused import Refused
from games.services.tables import rematch


def ask(incoming: Incoming) -> None:
    thread = incoming.thread_seat if incoming.thread_seat and incoming.thread_seat.table.is_finished else None
    seat = incoming.named_seat or thread or _game_to_repeat(incoming) or incoming.last_real_seat
    if seat is None:
        raise Refused("rematch.no_game")
    rematch.ask(incoming.lock(seat)[0], incoming.player, incoming.letters)


def is_meant(incoming: Incoming) -> bool:
    """Of a bare yes. With another table in hand, or in another game's thread, it may be about that one."""
    if any(not seat.table.is_practice for seat in incoming.active_seats):
        return False
    invited = _invited_to_rematch(incoming)
    return incoming.thread_seat in invited if incoming.thread_seat else bool(invited)


def _invited_to_rematch(incoming: Incoming) -> list[Seat]:
    """Their seats at the games whose rematch is waiting for them."""
    with_a_lobby = _played(incoming).filter(table__rematch__status=Table.Status.LOBBY)
    return list(with_a_lobby.exclude(table__rematch__in=[seat.table_id for seat in incoming.active_seats]))


def _game_to_repeat(incoming: Incoming) -> Seat | None:
    """The one whose rematch they have been invited to, or else the last that ended."""
    invited = _invited_to_rematch(incoming)
    if len(invited) > 1:
        raise Refused("tables.which", codes=[seat.table.code for seat in invited], example="REMATCH")
    return invited[0] if invited else _played(incoming).first()


def _played(incoming: Incoming) -> QuerySet[Seat]:
    played = incoming.player.seats.filter(table__status=Table.Status.FINISHED, table__saved_state__isnull=False)
    return played.select_related("table").order_by("-table__finished_at", "-table_id")
