"""Commands about how someone plays from here on: absence, standing orders and playing again."""

from django.db.models import QuerySet

from games.commands.vocabulary import Auto, AutoOff, Away
from games.conversation.request import Request
from games.models import Seat, Table
from games.services import absence, orders, rematch
from games.services.refused import Refused


def go_away(request: Request, wanted: Away) -> None:
    absence.go_away(request.player, wanted, request.post, _named_table(request))


def come_back(request: Request) -> None:
    absence.come_back(request.player, request.post, _named_table(request))


def give_order(request: Request, order: Auto) -> None:
    if isinstance(order, AutoOff) and not request.named_seat:
        orders.cancel_all(request.player, request.post)
        return
    # An order makes moves, so a reply to one table's email never gives it at another.
    seat = (
        request.named_seat
        or request.thread_seat
        or request.choose("AUTO CALL 55", lambda seat: not seat.table.is_practice)
        or request.likeliest_seat
    )
    orders.give(request.lock(seat)[1], order, request.post)


def ask_for_rematch(request: Request) -> None:
    thread = request.thread_seat if request.thread_seat and request.thread_seat.table.is_finished else None
    seat = request.named_seat or thread or _game_to_repeat(request) or request.last_real_seat
    if seat is None:
        raise Refused("rematch.no_game")
    rematch.ask(request.lock(seat)[0], request.player, request.post)


def _named_table(request: Request) -> int | None:
    return request.named_seat.table_id if request.named_seat else None


def is_about_a_rematch(request: Request) -> bool:
    """Of a bare yes. With another table in hand, or in another game's thread, it may be about that one."""
    if any(not seat.table.is_practice for seat in request.active_seats):
        return False
    invited = _invited_to_rematch(request)
    return request.thread_seat in invited if request.thread_seat else bool(invited)


def _invited_to_rematch(request: Request) -> list[Seat]:
    """Their seats at the games whose rematch is waiting for them."""
    with_a_lobby = _played(request).filter(table__rematch__status=Table.Status.LOBBY)
    return list(with_a_lobby.exclude(table__rematch__in=[seat.table_id for seat in request.active_seats]))


def _game_to_repeat(request: Request) -> Seat | None:
    """The one whose rematch they have been invited to, or else the last that ended."""
    invited = _invited_to_rematch(request)
    if len(invited) > 1:
        raise Refused("tables.which", codes=[seat.table.code for seat in invited], example="REMATCH")
    return invited[0] if invited else _played(request).first()


def _played(request: Request) -> QuerySet[Seat]:
    played = request.player.seats.filter(table__status=Table.Status.FINISHED, table__saved_state__isnull=False)
    return played.select_related("table").order_by("-table__finished_at", "-table_id")
