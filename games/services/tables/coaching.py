"""Puts the coach's findings into an answer. Only a practice seat gets any."""

from games.bots.choice import strategy_of
from games.bots.coach.advice import Advice, Option, advise
from games.bots.coach.review import Decision, Review, review
from games.bots.levels import Level
from games.engine.moves import Call, Claim, Roll
from games.engine.view import View
from games.letters import Body, Letter, Letters
from games.models import Seat
from games.services.refused import Refused
from games.services.sitting import Sitting
from games.services.tables.practice import bot_at
from notifications.wording import Phrase, phrase


def coach(sitting: Sitting, seat: Seat, letters: Letters) -> None:
    """Advice on the move that is due, or the review of a game that is over."""
    table = sitting.table
    if not table.is_practice:
        raise Refused("coach.only_in_practice", at=seat)
    if table.is_playing and seat.paused:
        raise Refused("coach.paused")  # Advice would invite a move, which would go to the real table.
    letter, bot = letters.answer_about(seat), bot_at(sitting)
    level = Level(bot.bot)
    so_far = review(table.rules, table.history(), seat.position, level)
    letter.include(Body.GUIDE)
    if table.is_finished:
        _sum_up(letter, so_far, bot)
        return
    if letters.contact and not letters.contact.via.is_terse:
        letter.say("coach.preamble")
    if so_far.decisions:
        letter.opening.append(verdict_on(so_far.decisions[-1], bot.name))
    advice = advise(seat.view, level)
    letter.opening += [recommendation(advice), reasons(advice, seat.view, level, bot.name)]


def verdict_on(decision: Decision, bot: str) -> Phrase:
    assert decision.recommended is not None
    chosen, better = decision.chosen, _name(decision.recommended)
    return phrase(
        "coach.last_choice", move=_name(chosen), value=chosen.value, cost=chosen.cost, perfect=better, bot=bot
    )


def recommendation(advice: Advice) -> Phrase:
    return phrase("coach.recommendation", move=_name(advice.recommended))


def reasons(advice: Advice, view: View, level: Level, bot: str) -> Phrase:
    """Why the recommendation is best against this bot, and on a line of its own, what perfect play would be."""
    best = advice.recommended
    if not isinstance(best.move, Claim):
        return phrase(
            "coach.deciding",
            claim=str(view.claim),
            ways=advice.ways_to_beat,
            truth=advice.truth if advice.is_perfect_claim else None,
            bot=bot,
            truth_from_bot=advice.truth_from_opponent,
            calls=advice.option(Call()).share,
            if_calling=advice.option_against_opponent(Call()).value,
            if_rolling=advice.option_against_opponent(Roll()).value,
        )
    assert view.dice is not None
    obvious = advice.against_opponent[0] if view.must_bluff else advice.option_against_opponent(Claim(view.dice))
    return phrase(
        "coach.claiming",
        claim=view.claim and str(view.claim),
        ways=advice.ways_to_beat,
        dice=str(view.dice),
        mix=[(_name(option), option.share) for option in advice.perfect],
        value=best.value,
        slip=(_name(obvious), obvious.value) if obvious.cost else None,
        bot=bot,
        called=strategy_of(level, view.rules).calls[view.claim][best.move.rank],
        stands=view.rules.stands(best.move.rank, view.dice),
    )


def _sum_up(letter: Letter, game: Review, bot: Seat) -> None:
    letter.say("coach.review", bot=bot.name, choices=len(game.decisions), cost=game.cost)
    for decision in game.costliest:
        assert decision.recommended is not None
        view = decision.view
        letter.say(
            "coach.costly",
            round=decision.round,
            claim=view.claim and str(view.claim),
            dice=view.dice and str(view.dice),
            move=_name(decision.chosen),
            cost=decision.cost,
            perfect=_name(decision.recommended),
        )
    if game.luck is not None:
        letter.say("coach.luck", bot=bot.name, won=game.won, luck=game.luck, start=game.start)


def _name(option: Option) -> str:
    move = option.move
    return str(move.rank) if isinstance(move, Claim) else "call" if isinstance(move, Call) else "roll"
