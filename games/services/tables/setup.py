"""Makes tables, and sits people and bots down at them."""

from collections.abc import Callable
from dataclasses import asdict
from datetime import timedelta

from django.conf import settings
from django.db import IntegrityError, transaction

from games.bots.levels import Level
from games.commands.codes import draw_code
from games.engine.rules import MAX_SEATS, HouseRules
from games.letters import Letter, Letters
from games.models import Player, Seat, Table
from games.services import randomness
from games.services.hooks import code_queried
from games.services.people import names, stand_ins
from games.services.refused import Refused
from games.services.sitting import Sitting
from notifications import timeline
from notifications.wording import phrase

CODE_DRAWS = 50


def new_table(host: Player | None, rules: HouseRules, turn_length: timedelta, *, is_practice: bool = False) -> Sitting:
    table = Table(
        host=host,
        is_practice=is_practice,
        **asdict(rules),
        turn_length=turn_length,
        seed=randomness.new_seed(),
        created_at=timeline.now(),
    )
    for _ in range(CODE_DRAWS):
        table.code = draw_code(randomness.source)
        if any(is_taken for _, is_taken in code_queried.send(Table, code=table.code)):
            continue
        try:
            with transaction.atomic():
                table.save()
        except IntegrityError:
            continue
        return Sitting(table, [])
    raise Refused("lobby.no_code_free")


def has_room_for_another_table(player: Player) -> bool:
    most: int = settings.MIA_TABLES_PER_PLAYER
    return player.seats.filter(active=True, table__is_practice=False).count() < most


def require_room_for_another_table(player: Player) -> None:
    if not has_room_for_another_table(player):
        raise Refused("lobby.too_many_tables", most=settings.MIA_TABLES_PER_PLAYER)


def seat_person(sitting: Sitting, player: Player, letters: Letters, name: str = "") -> Seat:
    """Seat the sender, and add to the answer whatever they have not been told yet."""
    return _seat(sitting, player, name, letters.answer_about)


def seat_latecomer(sitting: Sitting, player: Player, letters: Letters, name: str = "") -> Seat:
    """Seat someone on the host's word or from the pool, and write to them. Their news starts from here."""
    return _seat(sitting, player, name, letters.to)


def seat_bot(sitting: Sitting, level: Level) -> Seat:
    return _add(sitting, Seat(bot=level), str(phrase("bots.name", level=level)))


def unseat(sitting: Sitting, seat: Seat) -> None:
    """From a lobby. The seats behind move up, so that positions stay the engine's numbers."""
    sitting.seats.remove(seat)
    seat.delete()
    for behind in sitting.seats[seat.position :]:
        behind.position -= 1
        behind.save(update_fields=["position"])


def _seat(sitting: Sitting, player: Player, name: str, letter_to: Callable[[Seat], Letter]) -> Seat:
    table = sitting.table
    own = name or player.name
    is_withheld = not names.fits(own, table)
    wanted = own if own and not is_withheld else stand_ins.numbered(len(sitting.seats) + 1, player)
    seat = _add(sitting, Seat(player=player, told_through=table.event_count, heard_through=table.remark_count), wanted)
    letter = letter_to(seat)
    if seat.position:  # Nobody has watched a table that is only now being opened.
        table.watchers.filter(player=player).delete()
    if not player.has_played:
        letter.add_postscript("help.three_lines", strikes=table.rules.strikes, house_rules=table.rules.switched_on)
    if not table.is_practice:
        letter.add_postscript("lobby.rolls_are_published")
        if not (name or player.name):
            letter.add_postscript("names.ask", stand_in=seat.name)
        elif is_withheld:
            letter.add_postscript("names.withheld", stand_in=seat.name)
        elif seat.name != wanted:
            letter.add_postscript("names.numbered", wanted=wanted, given=seat.name)
    player.name, player.has_played, player.admitted = player.name or name, True, True
    player.save(update_fields=["name", "has_played", "admitted"])
    return seat


def _add(sitting: Sitting, seat: Seat, name: str) -> Seat:
    if len(sitting.seats) >= MAX_SEATS:
        raise Refused("lobby.full", code=sitting.table.code, most=MAX_SEATS)
    taken = [*sitting.names, *names.reserved(sitting.table, seat.player)]
    seat.table, seat.position, seat.name = sitting.table, len(sitting.seats), names.unique(name, taken)
    seat.save()
    sitting.seats.append(seat)
    return seat
