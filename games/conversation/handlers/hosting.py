"""Finds the table for a host's command, or a nudge. Someone who is out of a game may still send these."""

from collections.abc import Callable

from games.conversation.incoming import Incoming
from games.models import Seat
from games.services.people import names
from games.services.refused import Refused
from games.services.sitting import Sitting
from games.services.tables import finishing, hosting, pausing


def pause(incoming: Incoming) -> None:
    pausing.pause(*_table(incoming, "PAUSE", _hosts_game), incoming.letters)


def resume(incoming: Incoming) -> None:
    place = _table(incoming, "RESUME", lambda seat: seat.is_host and seat.table.is_paused)
    pausing.resume(*place, incoming.letters)


def finish(incoming: Incoming) -> None:
    def suits(seat: Seat) -> bool:
        return _hosts_game(seat) or (seat.active and finishing.is_proposed(seat.table))

    finishing.finish(*_table(incoming, "FINISH", suits), incoming.letters)


def hand_over(incoming: Incoming, name: str) -> None:
    hosting.hand_over(*_table(incoming, "HOST Bo", _hosts(name)), name, incoming.letters)


def kick(incoming: Incoming, name: str) -> None:
    hosting.kick(*_table(incoming, "KICK Bo", _hosts(name)), name, incoming.letters)


def nudge(incoming: Incoming) -> None:
    def suits(seat: Seat) -> bool:
        is_following = seat.active or seat.watching or seat.is_host
        return is_following and seat.table.is_playing and not (seat.is_to_move or seat.table.is_paused)

    hosting.nudge(*_table(incoming, "NUDGE", suits), incoming.letters)


def _hosts_game(seat: Seat) -> bool:
    return seat.is_host and seat.table.is_playing


def _hosts(name: str) -> Callable[[Seat], bool]:
    return lambda seat: seat.is_host and names.seat_named(Sitting.of(seat.table), name) is not None


def _table(incoming: Incoming, example: str, suits: Callable[[Seat], bool]) -> tuple[Sitting, Seat]:
    """The one named, or replied to, or the only one that suits. If none does, the likeliest gives the refusal."""
    unfinished = incoming.player.seats.filter(table__finished_at=None, table__is_practice=False)
    seats = list(unfinished.select_related("table").order_by("table_id"))
    if meant := incoming.named_seat or (incoming.thread_seat if incoming.thread_seat in seats else None):
        return incoming.lock(meant)
    suitable = [seat for seat in seats if suits(seat)]
    if len(suitable) > 1:
        raise Refused("tables.which", codes=[seat.table.code for seat in suitable], example=example)
    likeliest = max(suitable or seats, key=lambda seat: (seat.is_host, seat.active), default=None)
    return incoming.lock(likeliest or incoming.likeliest_seat or incoming.just_finished)
