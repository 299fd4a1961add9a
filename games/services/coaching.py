"""Puts the coach's findings into an answer. Only a practice seat gets any."""

from games.bots.coach.advice import Option, advise
from games.bots.coach.review import Review, review
from games.bots.levels import Level
from games.engine.moves import Call, Claim, Roll
from games.engine.view import View
from games.letters import Body, Letter, Post
from games.models import Seat
from games.services.practice import bot_at
from games.services.refused import Refused
from games.services.sitting import Sitting


def coach(sitting: Sitting, seat: Seat, post: Post) -> None:
    """Advice on the move that is due, or the review of a game that is over."""
    table = sitting.table
    if not table.is_practice:
        raise Refused("coach.only_in_practice", at=seat)
    if table.is_playing and seat.paused:
        raise Refused("coach.paused")  # Advice would invite a move, which would go to the real table.
    letter, bot, so_far = post.answer_about(seat), bot_at(sitting), review(table.rules, table.history(), seat.position)
    letter.include(Body.GUIDE)
    if table.is_finished:
        _sum_up(letter, so_far, bot)
        return
    if post.contact and not post.contact.by_text:
        letter.say("coach.preamble")
    if so_far.decisions:
        last = so_far.decisions[-1]
        chosen, perfect = last.chosen, _name(last.perfect)
        letter.say("coach.last_choice", move=_name(chosen), value=chosen.value, cost=chosen.cost, perfect=perfect)
    if seat.view.dice:
        _advise_on_claiming(letter, seat.view)
    else:
        _advise_on_deciding(letter, seat.view, bot)


def _advise_on_deciding(letter: Letter, view: View, bot: Seat) -> None:
    advice = advise(view, Level(bot.bot))
    letter.say(
        "coach.deciding",
        claim=str(view.claim),
        ways=advice.ways_to_beat,
        truth=advice.truth,
        bot=bot.name,
        truth_from_bot=advice.truth_from_opponent,
        calls=advice.option(Call()).share,
        if_calling=advice.option(Call()).value,
        if_rolling=advice.option(Roll()).value,
    )


def _advise_on_claiming(letter: Letter, view: View) -> None:
    assert view.dice is not None
    advice = advise(view)
    obvious = advice.options[0] if view.must_bluff else advice.option(Claim(view.dice))
    letter.say(
        "coach.claiming",
        claim=view.claim and str(view.claim),
        ways=advice.ways_to_beat,
        dice=str(view.dice),
        mix=[(_name(option), option.share) for option in advice.perfect],
        value=advice.perfect[0].value,
        slip=(_name(obvious), obvious.value) if obvious.cost else None,
    )


def _sum_up(letter: Letter, game: Review, bot: Seat) -> None:
    letter.say("coach.review", bot=bot.name, choices=len(game.decisions), cost=game.cost)
    for decision in game.costliest:
        view = decision.view
        letter.say(
            "coach.costly",
            round=decision.round,
            claim=view.claim and str(view.claim),
            dice=view.dice and str(view.dice),
            move=_name(decision.chosen),
            cost=decision.cost,
            perfect=_name(decision.perfect),
        )
    if game.luck is not None:
        letter.say("coach.luck", bot=bot.name, won=game.won, luck=game.luck)


def _name(option: Option) -> str:
    move = option.move
    return str(move.rank) if isinstance(move, Claim) else "call" if isinstance(move, Call) else "roll"
