"""Messages from people who are not in a game, and the host's answers to those who ask to be."""

from games.commands.vocabulary import Admit, Watch
from games.conversation.handlers import tables
from games.conversation.incoming import Incoming
from games.matchmaking import pool
from games.models import Seat, Table, Watcher
from games.services.refused import Refused
from games.services.sitting import Sitting
from games.services.tables import arrivals, lobby, watching


def watch(incoming: Incoming, command: Watch) -> None:
    player, code = incoming.player, incoming.reading.code
    if command.on:
        sitting = lobby.lock_by_code(code) if code else Sitting.lock(_seat_lost(incoming).table_id)
        watching.watch(sitting, player, incoming.letters)
    else:
        watching.stop(player, incoming.letters, code)


def admit(incoming: Incoming, command: Admit) -> None:
    def is_asked(seat: Seat) -> bool:
        return seat.is_host and bool(arrivals.open_requests(Sitting.of(seat.table)))

    example = f"{'ADMIT' if command.on else 'REFUSE'} and the name"
    seat = incoming.choose(example, is_asked) or incoming.choose(example, lambda seat: seat.is_host and _is_game(seat))
    sitting, host = incoming.lock(seat or incoming.likeliest_seat)
    request = arrivals.request_named(sitting, host, command.name)
    (arrivals.admit if command.on else arrivals.refuse)(sitting, host, request, incoming.letters)


def status(incoming: Incoming) -> None:
    """A watcher is shown the table as its page shows anyone. A host is also told who is asking for a seat."""
    waiting = [] if incoming.reading.code else pool.status_of(incoming.player)
    incoming.letters.answer.postscript += waiting
    if watched := _watched_without_a_seat(incoming):
        for watcher in watched:
            watching.show(Sitting.of(watcher.table), incoming.letters)
        return
    if incoming.active_seats or not waiting:
        tables.status(incoming)
    for table in (seat.table for seat in incoming.active_seats if seat.is_host and _is_game(seat)):
        if incoming.reading.code in (None, table.code) and (requests := arrivals.open_requests(Sitting.of(table))):
            incoming.letters.answer.add_postscript(
                "arrivals.who", names=[each.name for each in requests], code=table.code
            )


def _watched_without_a_seat(incoming: Incoming) -> list[Watcher]:
    player, code = incoming.player, incoming.reading.code
    if code is None and (incoming.active_seats or incoming.thread_seat):
        return []
    watched = watching.watched_by(player).exclude(table__seats__player=player).order_by("table_id")
    return [each for each in watched if code in (None, each.table.code)]


def _seat_lost(incoming: Incoming) -> Seat:
    """What WATCH means with no code: the game that they are out of."""
    out = incoming.player.seats.filter(active=False, table__status=Table.Status.PLAYING, table__is_practice=False)
    seats = list(out.select_related("table").order_by("table_id"))
    if incoming.thread_seat and incoming.thread_seat in seats:
        return incoming.thread_seat
    if len(seats) > 1:
        raise Refused("tables.which", codes=[seat.table.code for seat in seats], example="WATCH")
    if not seats:
        raise Refused("arrivals.watch_what")
    return seats[0]


def _is_game(seat: Seat) -> bool:
    return seat.table.is_playing and not seat.table.is_practice
