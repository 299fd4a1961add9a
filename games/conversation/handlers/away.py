"""Commands for while a player is not looking: absence, and standing orders."""

from games.commands.vocabulary import Auto, AutoOff, Away
from games.conversation.incoming import Incoming
from games.services.tables import orders
from games.services.timing import absence


def go_away(incoming: Incoming, wanted: Away) -> None:
    absence.go_away(incoming.player, wanted, incoming.letters, _named_table(incoming))


def come_back(incoming: Incoming) -> None:
    absence.come_back(incoming.player, incoming.letters, _named_table(incoming))


def give_order(incoming: Incoming, order: Auto) -> None:
    if isinstance(order, AutoOff) and not incoming.named_seat:
        orders.cancel_all(incoming.player, incoming.letters)
        return
    # An order makes moves, so a reply to one table's email never gives it at another.
    seat = (
        incoming.named_seat
        or incoming.thread_seat
        or incoming.choose("AUTO CALL 55", lambda seat: not seat.table.is_practice)
        or incoming.likeliest_seat
    )
    orders.give(incoming.lock(seat)[1], order, incoming.letters)


def _named_table(incoming: Incoming) -> int | None:
    return incoming.named_seat.table_id if incoming.named_seat else None
