"""The first look at a message: did a person write it, is it really theirs, and may we answer?"""

from datetime import timedelta

from games.commands.notation import write
from games.commands.reading import read_email, read_text
from games.commands.vocabulary import Ignored, Malformed, Reading, Unknown, Word
from games.conversation import dispatch, moves
from games.conversation.request import Request
from games.engine.moves import Play
from games.letters import Letter, Post
from games.services import players
from notifications import alerts, consent, limits, outbox, proof
from notifications.correspondent import Proof, Received
from notifications.limits import Pace
from notifications.models import Consent
from notifications.wording import phrase

LONGEST_SUMMARY = 60


def handle(received: Received) -> None:
    reading = _read(received)
    command = reading.command
    if isinstance(command, Ignored):
        return
    if command is Word.STOP:
        _opt_out(received)
    elif country := received.contact.barred_country:
        alerts.raise_alert("country", country)
    elif command in (Word.YES, Word.NO) and (held := proof.questioned(received)):
        (proof.confirm if command is Word.YES else proof.disown)(received.contact, held)
    elif received.proof is Proof.PROVEN:
        _admit(received, reading)
    else:
        _challenge(received, reading)


def _read(received: Received) -> Reading:
    message = received.message
    if received.contact.by_text:
        return read_text(message.text)
    return read_email(message.text, "" if received.token else message.subject)


def _opt_out(received: Received) -> None:
    contact = received.contact
    # It may be forged, or from someone they forwarded our mail to, so a player is told how to undo it.
    if consent.withdraw(contact) and received.proof is not Proof.PROVEN and players.owner_of(contact):
        notice = outbox.Notice(phrase("consent.subject"), phrase("consent.unsubscribed"), despite_opt_out=True)
        outbox.notify(contact, notice)


def _admit(received: Received, reading: Reading) -> None:
    contact, message = received.contact, received.message
    if has_returned := contact.consent != Consent.GIVEN:
        if contact.by_text and reading.command is Word.YES:
            reading = Reading(Word.START)
        if contact.consent == Consent.WITHDRAWN and reading.command is not Word.START:
            return
        consent.restore(contact)
    pace = limits.count_message(contact, message.received_at)
    if pace is Pace.FAR_OVER:
        return
    known = players.owner_of(contact)
    player = known or players.enrol(contact)
    post = Post(player, contact, message.header_id)
    if pace is Pace.WITHIN_LIMIT:
        players.note_awake(player)
        dispatch.answer(Request(received, reading, player, post, is_first=known is None, has_returned=has_returned))
    else:
        post.answer.say("hints.slow_down", for_today=pace is Pace.JUST_OVER_THE_DAY)
    post.send()


def _challenge(received: Received, reading: Reading) -> None:
    """An email that anyone could have sent changes nothing. At most, its supposed sender hears from us."""
    contact, command = received.contact, reading.command
    keyword, _, arguments = write(command).partition(" ")
    summary = " ".join(filter(None, (keyword, reading.code, arguments)))[:LONGEST_SUMMARY]
    if contact.consent != Consent.GIVEN:
        if command is Word.START and limits.allow(f"restart {contact.pk}", 1, timedelta(days=1)):
            proof.hold(received, summary, despite_opt_out=True)
    elif received.proof is Proof.UNKNOWN_SENDER:
        proof.hold(received, "" if isinstance(command, Unknown | Malformed) else summary)
    elif not isinstance(command, Play | Unknown | Malformed) and command not in (Word.YES, Word.NO):
        proof.hold(received, summary)
    elif limits.allow_hint(contact):
        player = players.owner_of(contact)
        post = Post(player, contact, received.message.header_id)
        if player is None:
            post.answer = Letter().say("welcome.stranger").say("guide.no_table")
        else:
            moves.answer_unproven(Request(received, reading, player, post))
        post.send()
