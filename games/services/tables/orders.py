"""Standing orders at one table. They apply from the seat's next turn."""

from typing import assert_never

from games.commands.vocabulary import Auto, AutoCall, AutoOff, AutoRoll
from games.engine.ranks import Rank
from games.letters import Letters
from games.models import Player, Seat
from games.services.refused import Refused


def give(seat: Seat, order: Auto, letters: Letters) -> None:
    """The caller holds the table's lock."""
    if not seat.active:
        raise Refused("moves.game_over" if seat.table.is_finished else "moves.already_out", at=seat)
    call_from, roll_up_to = seat.auto_call, seat.auto_roll
    match order:
        case AutoCall(lowest):
            call_from = str(lowest)
        case AutoRoll(highest):
            roll_up_to = str(highest)
        case AutoOff():
            call_from = roll_up_to = ""
        case _:
            assert_never(order)
    if call_from and roll_up_to and Rank.parse(call_from) <= Rank.parse(roll_up_to):
        raise Refused("orders.overlap", call_from=call_from, roll_up_to=roll_up_to)
    seat.auto_call, seat.auto_roll = call_from, roll_up_to
    seat.save(update_fields=["auto_call", "auto_roll"])
    answer = letters.answer_about(seat).say("orders.standing", call_from=call_from, roll_up_to=roll_up_to)
    if seat.is_to_move and (call_from or roll_up_to):
        answer.say("orders.from_next_turn")


def cancel_all(player: Player, letters: Letters) -> None:
    player.seats.filter(active=True).update(auto_call="", auto_roll="")
    letters.answer.say("orders.standing", call_from="", roll_up_to="")
