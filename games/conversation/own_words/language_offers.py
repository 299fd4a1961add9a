"""Changes a player's language, and offers to when they write in another."""

from dataclasses import replace
from datetime import timedelta

from games.commands.vocabulary import SetLanguage
from games.conversation.incoming import Incoming
from games.conversation.intake import language_choice
from games.conversation.own_words import asking, guessing
from games.engine.moves import Play
from games.services.people import preferences
from notifications import languages, limits
from notifications.models import InboundMessage
from notifications.wording import phrase

MOST_OFFERS = 3, timedelta(days=1)


def offer(guess: guessing.Guess) -> bool:
    """The reader knows only the player's own language, so its guess at another's words is not put to them."""
    incoming = guess.incoming
    written = language_choice.written_in(incoming.received)
    if written in ("", incoming.player.language):
        return False
    if not limits.allow(f"offer {written} {incoming.player.pk}", *MOST_OFFERS):
        return False
    asking.ask(incoming, SetLanguage(written), phrase("languages.offer", is_to_move=guess.is_to_move))
    incoming.letters.answer.language = written
    return True


def switch(incoming: Incoming, language: str) -> None:
    """A move that led to our offer is asked back in the new language, so it is neither lost nor played unasked."""
    preferences.set_language(incoming.player, language, incoming.letters)
    is_answer_to_offer = not incoming.reading.words
    if is_answer_to_offer and (earlier := _message_before(incoming.received.message)):
        reading = language_choice.read_in(language, incoming.received, earlier)
        with languages.speaking(language):
            guess = guessing.Guess(replace(incoming, reading=reading))
        if guess.is_to_move and isinstance(reading.command, Play):
            guessing.ask_move(guess, reading.command)
            return
        if guess.is_move_due and guessing.act_on(guess):
            return
    incoming.guide(incoming.likeliest_seat)


def _message_before(message: InboundMessage) -> InboundMessage | None:
    theirs = InboundMessage.objects.filter(status=InboundMessage.Status.DONE, sender=message.sender)
    return theirs.filter(channel=message.channel, pk__lt=message.pk).order_by("pk").last()
