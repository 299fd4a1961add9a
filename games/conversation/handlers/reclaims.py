"""RECLAIM, and the ADMIT or REFUSE that answers it."""

from games.accounts import recovering
from games.commands.vocabulary import Admit, Reclaim
from games.conversation.incoming import Incoming
from games.models import Seat
from games.services.people import names
from games.services.refused import Refused
from games.services.tables import lobby, reclaiming, seat_requests


def reclaim(incoming: Incoming, command: Reclaim) -> None:
    player, code = incoming.player, incoming.reading.code
    if code is None:
        raise Refused("reclaiming.how")
    name = command.name or player.name
    recovering.ask(lobby.lock_by_code(code), player, incoming.received.contact, name, incoming.letters)


def answer(incoming: Incoming, command: Admit) -> bool:
    """False if it is about no seat that is asked for, and so may be about a late arrival."""
    asked_for = _seats_asked_for(incoming)
    if command.name:
        meant = [seat for seat in asked_for if names.same(seat.name, command.name)]
    else:  # Only an objection needs no name, so that an ADMIT meant for a late arrival gives no seat away.
        meant = [seat for seat in asked_for if seat.player_id == incoming.player.pk and not command.on]
    if not meant:
        for seat in (seat for seat in asked_for if seat.player_id != incoming.player.pk and not command.name):
            incoming.letters.answer.add_postscript("reclaiming.needs_name", name=seat.name)
        return False
    if len(meant) > 1 and any(seat.player_id != incoming.player.pk or command.on for seat in meant):
        example = f"{'ADMIT' if command.on else 'REFUSE'} and the name"
        raise Refused("tables.which", codes=[seat.table.code for seat in meant], example=example)
    for seat in meant:
        sitting, speaker = incoming.lock(seat)
        request = next((each for each in seat_requests.before_the_table(sitting) if each.seat == seat), None)
        if request is None:
            raise Refused("reclaiming.settled", at=speaker)
        reclaiming.answer(sitting, request, speaker, incoming.letters, admits=command.on)
    return True


def _seats_asked_for(incoming: Incoming) -> list[Seat]:
    """At the table that the message names, or else at any of the sender's."""
    seats = Seat.objects.filter(
        requests__word__in=seat_requests.OPEN, active=True, table__seats__player=incoming.player
    )
    if code := incoming.reading.code:
        seats = seats.filter(table__code=code)
    return list(seats.select_related("table").order_by("table_id"))
