"""Finds the game that a REMATCH, or a yes or no, is about."""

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


def decline(incoming: Incoming, played: Seat) -> None:
    rematch.decline(incoming.lock(played)[0], incoming.player, incoming.letters)


def is_awaited(incoming: Incoming) -> bool:
    return bool(_invited_to_rematch(incoming))


def answered_by(incoming: Incoming) -> Seat | None:
    """Their seat at the game whose rematch a yes or no must be about. With another table in hand, it may not be."""
    invited = _invited_to_rematch(incoming)
    if incoming.thread_seat:
        return incoming.thread_seat if incoming.thread_seat in invited else None
    is_busy = any(not seat.table.is_practice for seat in incoming.active_seats)
    return invited[0] if len(invited) == 1 and not is_busy else None


def _invited_to_rematch(incoming: Incoming) -> list[Seat]:
    """Their seats at the games whose rematch is waiting for them."""
    with_a_lobby = _played(incoming).filter(table__rematch__status=Table.Status.LOBBY, declined_rematch=False)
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
