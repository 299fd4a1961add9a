"""Which language a message is read in."""

from games.commands import recognising
from games.commands.intents import YES_OR_NO
from games.commands.notation import write
from games.commands.reading import read_email, read_text
from games.commands.vocabulary import Join, Reading, SetLanguage, Unknown, Word
from games.models import Player
from games.services import questions
from games.services.people import players
from notifications import languages
from notifications.correspondent import Proof, Received
from notifications.languages import ENGLISH
from notifications.models import InboundMessage

# Carriers and our own mail ask for these in the same words in every language.
_EVERYONES_WORDS = (Word.START, Word.STOP, *YES_OR_NO)


def language_for(received: Received, player: Player | None) -> str:
    """A newcomer's words are noted on their contact, so that what we ask them back is in that language too."""
    if player:
        return player.language
    contact = received.contact
    if (written := written_in(received)) and (received.proof is Proof.PROVEN or not contact.language):
        players.guess_language_of(contact, written)
    return written or players.likely_language(contact)


def written_in(received: Received) -> str:
    """The language that the message is clearly in, or nothing."""
    as_english = read_in(ENGLISH, received)
    found = recognising.language_of(as_english.words or received.message.text)
    if isinstance(as_english.command, Join) or (found == ENGLISH and as_english.command in _EVERYONES_WORDS):
        return ""
    return found if found and found in languages.spoken() else ""


def read(received: Received, language: str) -> Reading:
    """Words that mean nothing in the sender's language may be another's opt-out, or the answer to an offer of it."""
    reading = read_in(language, received)
    if not isinstance(reading.command, Unknown):
        return reading
    if received.message.opts_in:  # The operator may give the provider opt-in keywords that mean nothing else to us.
        return Reading(Word.START)
    for other in languages.spoken():
        command = None if other == language else read_in(other, received).command
        if command is Word.STOP:
            return Reading(command)
        if command in YES_OR_NO and _was_offered(other, received):
            return Reading(Word.NO if command is Word.NO else Word.OK)
    return reading


def read_in(language: str, received: Received, message: InboundMessage | None = None) -> Reading:
    """`message` is an earlier one from the same sender."""
    message = message or received.message
    if received.contact.via.replies_are_mail:
        return read_email(message.text, "" if received.token else message.subject, language)
    return read_text(message.text, language)


def _was_offered(language: str, received: Received) -> bool:
    question = questions.open_to(received.contact)
    return question is not None and question.command == write(SetLanguage(language))
