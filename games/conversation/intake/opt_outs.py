"""A wish to stop. From someone at a table it may mean the game or our messages, so a doubtful one is asked back."""

from datetime import timedelta
from enum import Enum, auto

from games.commands.framing import Line
from games.commands.grammar import LONGEST_PHRASE
from games.commands.language import load
from games.commands.notation import write
from games.commands.vocabulary import Reading, Unknown, Word
from games.conversation.incoming import Incoming
from games.engine.moves import Resign
from games.letters import Letters
from games.services import questions
from games.services.people import players
from games.services.timing import grace
from notifications import consent, languages, limits, outbox
from notifications.channels.email.unsubscribe import HOW_TO_RETURN
from notifications.correspondent import Proof, Received
from notifications.models import Consent, Contact
from notifications.wording import phrase

MOST_QUESTIONS = 5, timedelta(days=1)


class Meant(Enum):
    """Each is named after the language's rule for saying so."""

    MEANT_THE_GAME = auto()
    MEANT_THE_MESSAGES = auto()
    MEANT_BOTH = auto()


def answer_in(received: Received, reading: Reading) -> Meant | None:
    """What they say they meant, if our question is open."""
    if not isinstance(reading.command, Unknown):
        return None
    meant = next((each for each in Meant if _is_a(reading, each.name.lower())), None)
    return meant if meant and _was_asked(received.contact) else None


def ask_which(received: Received, reading: Reading) -> bool:
    """False if there is nothing to ask, or we may not. An opt-out then takes effect, as it does when it is repeated."""
    contact = received.contact
    if not (_is_doubtful(reading, contact) and contact.is_reachable and (player := players.owner_of(contact))):
        return False
    if reading.command is Word.STOP and _was_asked(contact):
        return False
    letters = Letters(player, contact, received.message.header_id)
    incoming = Incoming(received, reading, player, letters)
    seats = incoming.active_seats
    if not seats or not limits.allow(f"game or messages {contact.pk}", *MOST_QUESTIONS):
        return False
    if received.proof is not Proof.PROVEN and not limits.allow_unproven(contact, is_question=True):
        return False
    named = [seat for seat in seats if seat.table.code == reading.code]
    seats = named or [seat for seat in seats if seat == incoming.thread_seat] or seats
    only = seats[0] if len(seats) == 1 else None
    letters.answer.say(
        "consent.game_or_messages",
        codes=[seat.table.code for seat in seats],
        seconds=min(grace.GRACE, *(seat.table.turn_length for seat in seats)).total_seconds(),
        is_last_channel=player.other_contact(besides=[contact.pk]) is None,
    )
    if _is_a(reading, "about_a_player"):
        letters.answer.add_postscript("answers.complaint")
    questions.ask(write(Resign()), only, letters)
    letters.send()
    return True


def opt_out(received: Received) -> None:
    contact = received.contact
    # It may be forged, or from someone they forwarded our mail to, so a player is told how to undo it, and has longer.
    doubted = None if received.proof is Proof.PROVEN else players.owner_of(contact)
    if doubted and contact.consent != Consent.WITHDRAWN and not doubted.other_contact(besides=[contact.pk]):
        grace.begin(doubted, is_certain=False)
    if not consent.withdraw(contact):
        return
    if doubted:
        outbox.notify(contact, HOW_TO_RETURN)
    elif (farewell := contact.via.farewell) and limits.allow(f"farewell {contact.pk}", 5, timedelta(days=1)):
        outbox.notify(contact, outbox.Notice(phrase("consent.subject"), phrase(farewell), despite_opt_out=True))


def _is_doubtful(reading: Reading, contact: Contact) -> bool:
    """A carrier acts on QUIT itself, so by text there is nobody left to ask."""
    if reading.command is not Word.STOP and not isinstance(reading.command, Unknown):
        return False
    is_quitting = _is_a(reading, "quitting") and not contact.via.has_carrier_rules
    return is_quitting or _is_a(reading, "wish_to_stop") or _is_a(reading, "about_a_player")


def _was_asked(contact: Contact) -> bool:
    question = questions.open_to(contact)
    return question is not None and question.command == write(Resign())


def _is_a(reading: Reading, rule: str) -> bool:
    """In the sender's language, or in English, which always works."""
    words = reading.words[:LONGEST_PHRASE]
    return any(Line.of(words, load(code)).is_a(rule) for code in {languages.active(), languages.ENGLISH})
