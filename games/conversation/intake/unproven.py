"""An email that anyone could have sent changes nothing. At most, its supposed sender hears from us."""

from datetime import timedelta

from games.commands.intents import YES_OR_NO
from games.commands.notation import keyword_of
from games.commands.vocabulary import Command, Connect, Malformed, Reading, Support, Unknown, Word
from games.conversation import waitlisted
from games.conversation.handlers import moves
from games.conversation.incoming import Incoming
from games.letters import Body, Letters
from games.services.people import players
from notifications import limits
from notifications.correspondent import Proof, Received
from notifications.inbox import proof
from notifications.models import Consent, Outcome
from notifications.wording import phrase

# These change nothing, so they need no proof.
HELP: dict[Command, str] = {Word.RULES: "help.rules", Word.COMMANDS: "help.commands", Support(): "support.how"}


def challenge(received: Received, reading: Reading) -> None:
    contact, command = received.contact, reading.command
    is_command = not (
        moves.is_move(command) or isinstance(command, Unknown | Malformed) or command in (*YES_OR_NO, *HELP)
    )
    if is_command and waitlisted.must_wait(players.owner_of(contact), command):
        is_command = False  # Asking whether they sent it would only lead to a refusal.
    if contact.consent != Consent.GIVEN:
        if command is Word.START and limits.allow(f"restart {contact.pk}", 1, timedelta(days=1)):
            hold(received, reading)
    elif is_command or received.proof is Proof.UNKNOWN_SENDER:
        hold(received, reading)
    elif limits.allow_unproven(contact):
        _answer_unproven(received, reading)


def hold(received: Received, reading: Reading) -> None:
    """The question names the command's keyword and table. Its arguments could be a forger's words."""
    keyword = "" if isinstance(reading.command, Unknown | Malformed) else keyword_of(reading.command)
    received.note(Outcome.ASKED_BACK)
    proof.hold(
        received,
        summary=f"{keyword} {reading.code}" if keyword and reading.code else keyword,
        despite_opt_out=received.contact.consent != Consent.GIVEN,
        warning=phrase("accounts.connect_warning").worded if joins_accounts(reading) else "",
    )


def joins_accounts(reading: Reading) -> bool:
    return isinstance(reading.command, Connect) and bool(reading.command.digits)


def _answer_unproven(received: Received, reading: Reading) -> None:
    """It plays nothing, but the answer can be replied to."""
    player, message = players.owner_of(received.contact), received.message
    letters = Letters(player, received.contact, message.header_id)
    is_move = moves.is_move(reading.command)
    received.note(Outcome.NOT_UNDERSTOOD if isinstance(reading.command, Unknown | Malformed) else Outcome.ANSWERED)
    if message.obstacle:
        letters.answer.say("hints.obstacle", kind=message.obstacle)
    if help_text := HELP.get(reading.command):
        letters.answer.say(help_text).include(Body.NOTHING if players.may_open_tables(player) else Body.GUIDE)
    elif player is None:
        letters.answer.say("welcome.stranger").include(Body.GUIDE)
    elif not players.may_open_tables(player):
        letters.answer.include(Body.GUIDE)
    else:
        if not message.obstacle:
            letters.answer.say("moves.no_token" if is_move else "hints.unreadable")
        incoming = Incoming(received, reading, player, letters)
        incoming.guide(seat := incoming.likeliest_seat)
        if seat and seat.is_to_move and is_move:
            letters.answer.prompt(seat)
    letters.answer.add_postscript("notices.reply_here")
    letters.send()
