"""What a message stands for when it is no command in itself: a yes, a no, or words of the sender's own."""

from dataclasses import replace

from games.commands.intents import YES_OR_NO, Intent
from games.commands.understanding import could_be_a_move
from games.commands.vocabulary import Command, Malformed, Practice, Reading, Unknown, Word
from games.conversation import hints
from games.conversation.handlers import rematches
from games.conversation.incoming import Incoming
from games.conversation.own_words import asking, guessing, language_offers, open_question
from games.engine.moves import Claim
from games.services.people import players
from games.waitlist.admission import WELCOME_TOPIC
from notifications.wording import phrase


class NoAnswer(Exception):
    """The sender is a machine or a flood, so nothing is added to what the answer holds."""


def as_command(incoming: Incoming) -> Incoming | None:
    """The message, with the command to carry out as its reading. None if it has been answered here."""
    command = incoming.reading.command
    if could_be_a_move(incoming.reading) and guessing.ask_if_doubtful(incoming):
        return None
    if isinstance(command, Claim) and guessing.ask_if_echoing(incoming, command):
        return None
    if not isinstance(command, Unknown | Malformed) and command not in YES_OR_NO:
        return incoming
    if isinstance(command, Unknown) and (code := guessing.code_from_a_newcomer(incoming)):
        if not hints.may_answer(incoming):
            raise NoAnswer
        asking.ask_joining(incoming, code)
        return None

    guess = guessing.Guess(incoming) if isinstance(command, Unknown) and incoming.reading.words else None
    intent = guess.intent if guess else YES_OR_NO.get(command)
    if intent in (Intent.ACCEPT, Intent.DECLINE):
        is_yes = intent is Intent.ACCEPT
        question, played = open_question.find(incoming, guess), rematches.answered_by(incoming)
        if question and not (played and question.yields_to_rematch(played)):
            if is_yes:
                return question.yes()
            question.no()
            return None
        if played and (guess is None or not is_yes or guess.is_plain_yes):
            if is_yes:
                return _as(incoming, Word.REMATCH, played.table.code)
            rematches.decline(incoming, played)
            return None
    if _takes_up_the_welcome(incoming, intent):
        return _as(incoming, Practice())
    _answer_words(incoming, guess, intent)
    return None


def _as(incoming: Incoming, command: Command, code: str | None = None) -> Incoming:
    return replace(incoming, reading=Reading(command, code))


def _takes_up_the_welcome(incoming: Incoming, intent: Intent | None) -> bool:
    """The welcome email says that any reply starts a practice game. A question gets its answer instead."""
    token = incoming.received.token
    is_welcomed = token is not None and token.topic == WELCOME_TOPIC and players.may_open_tables(incoming.player)
    is_for_it = intent in (None, Intent.ACCEPT, Intent.THANKS, Intent.TABLE_TALK, Intent.PLAY_A_BOT, Intent.MOVE)
    return is_welcomed and is_for_it and not isinstance(incoming.reading.command, Malformed)


def _answer_words(incoming: Incoming, guess: guessing.Guess | None, intent: Intent | None) -> None:
    seat = guess.seat if guess else incoming.likeliest_seat
    if not (guess and guess.is_move_due) and not hints.may_answer(incoming):
        raise NoAnswer
    # At their turn "Meier" is a claim in another language, and at any other time it may be their name.
    tries = (
        (language_offers.offer, guessing.take_name)
        if seat and seat.is_to_move
        else (guessing.take_name, language_offers.offer)
    )
    if guess and any(
        each(guess) for each in (guessing.offer_seat, guessing.offer_zone, guessing.explain_leagues, *tries)
    ):
        return
    if intent is Intent.ACCEPT and rematches.is_awaited(incoming):
        asking.ask(incoming, Word.REMATCH, phrase("asking.rematch"))
    elif intent in (Intent.ACCEPT, Intent.DECLINE) and guess is None and players.may_open_tables(incoming.player):
        incoming.letters.answer.say("asking.nothing_open")
        incoming.guide(seat or incoming.just_finished)
    elif not (guess and guessing.act_on(guess)):
        hints.give(incoming, seat)
