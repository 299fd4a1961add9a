"""Answers a question about the game, as the asker's table stands. It changes nothing."""

from games.clock.local_time import wall_time
from games.commands.intents import Intent
from games.conversation.handlers import tables
from games.conversation.incoming import Incoming
from games.engine.ranks import Rank
from games.engine.rules import HouseRules
from games.letters import Letter
from games.models import Seat
from games.services.people import stand_ins
from games.services.sitting import Sitting
from notifications import timeline

ABOUT_A_GAME = (Intent.WHOSE_TURN, Intent.MY_DICE, Intent.TIME_LEFT, Intent.STRIKES, Intent.WHO_IS_HERE)
# These need nothing of the table.
FIXED = {
    Intent.WHAT_IS_ROLL: "answers.roll",
    Intent.WHAT_IS_MIA: "answers.mia",
    Intent.HOW_TO_CLAIM: "answers.claiming",
    Intent.HOW_TO_LEAVE: "answers.leaving",
    Intent.WHO_SEES_DICE: "answers.secrecy",
    Intent.WHO_ARE_YOU: "answers.who_we_are",
    Intent.WHAT_IT_COSTS: "answers.cost",
    Intent.THANKS: "answers.courtesy",
    Intent.BE_AWAY: "answers.away",
    Intent.COME_BACK: "answers.not_away",
    Intent.CHANGE_NAME: "answers.naming",
    Intent.FEWER_MESSAGES: "answers.fewer",
    Intent.CHANGE_RULES: "answers.changing_rules",
    Intent.PAUSE: "answers.pausing",
    Intent.FINISH: "answers.finishing",
    Intent.NUDGE: "answers.nudging",
    Intent.HAND_OVER: "answers.handing_over",
    Intent.COMPLAINT: "answers.complaint",
    Intent.NEW_NUMBER: "answers.new_number",
    Intent.CHANGE_CHANNEL: "answers.channel",
    Intent.NEW_GAME: "answers.another_table",
    Intent.PLAY_AGAIN: "answers.another_table",
}


def give(incoming: Incoming, intent: Intent, seat: Seat | None, ranks: tuple[Rank, ...]) -> bool:
    """False if there is no answer to give. Every answer ends with what they can send now."""
    letter, rules = incoming.letters.answer, seat.table.rules if seat else HouseRules()
    match intent:
        case Intent.WHOSE_TURN | Intent.MY_DICE if seat:
            tables.status(incoming)
            return True
        case Intent.HOW_TO_PLAY:
            letter.say("help.three_lines", strikes=rules.strikes, house_rules=rules.switched_on)
        case Intent.WHAT_IS_CALL:
            letter.say("answers.call", exact=rules.exact)
        case Intent.RANK_ORDER:
            letter.say("answers.order", ranks=[str(rank) for rank in sorted(set(ranks), reverse=True)[:2]])
        case Intent.CHANGE_HOURS:
            night = incoming.player.schedule().night
            letter.say("answers.hours", night=night and [*map(wall_time, night)], zone=incoming.player.zone)
        case Intent.HOW_TO_INVITE:
            letter.say("answers.inviting", code=seat.table.code if seat and seat.table.is_lobby else "")
        case Intent.UNDECIDED if seat and seat.is_to_move and not seat.table.is_paused:
            letter.say("answers.undecided", deadline=_deadline(seat), is_practice=seat.table.is_practice)
        case Intent.TIME_LEFT | Intent.STRIKES | Intent.WHO_IS_HERE if seat:
            _about_table(letter, intent, seat)
        case _ if intent in ABOUT_A_GAME and incoming.last_real_seat:  # They are out of it, or it is over.
            tables.status(incoming)
            return True
        case _ if intent in ABOUT_A_GAME:
            letter.say("tables.not_seated")
        case Intent.BEGIN if seat:
            letter.say("lobby.host_only" if seat.table.is_lobby else "lobby.already_begun")
        case Intent.THANKS | Intent.WHO_ARE_YOU if incoming.is_first:
            pass  # The welcome answers these.
        case _ if intent in FIXED:
            letter.say(FIXED[intent])
        case _:
            return False
    incoming.guide(seat or incoming.just_finished)
    return True


def _about_table(letter: Letter, intent: Intent, seat: Seat) -> None:
    table = seat.table
    if intent is Intent.TIME_LEFT:
        seconds = table.turn_length.total_seconds()
        letter.say("answers.time_left", deadline=_deadline(seat), seconds=seconds, is_practice=table.is_practice)
        return
    names = stand_ins.sitting_for_reader(Sitting.of(table)).names
    if intent is Intent.WHO_IS_HERE or not table.has_begun:
        letter.say("answers.company", names=names, most=table.strikes if intent is Intent.STRIKES else None)
    else:
        strikes = [None if score.out else score.strikes for score in seat.view.seats]
        waiting = [position for position, score in enumerate(seat.view.seats) if score.waiting]
        letter.say(
            "answers.strikes", names=names, strikes=strikes, own=seat.position, most=table.strikes, waiting=waiting
        )


def _deadline(seat: Seat) -> str | None:
    if not seat.is_to_move or seat.table.is_practice or seat.table.is_paused:
        return None
    return seat.person.local_time(seat.table.clock.deadline(seat.schedule, timeline.now()))
