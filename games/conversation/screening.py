"""The first look at a message: did a person write it, is it really theirs, and may we answer?"""

from datetime import timedelta

from games.commands.notation import write
from games.commands.vocabulary import Command, Connect, Ignored, Malformed, Reading, Support, Unknown, Word
from games.conversation import dispatch, leagues, leaving, moves, offers, tongues, waitlisted
from games.conversation.incoming import Incoming
from games.conversation.leaving import Meant
from games.letters import Body, Letters
from games.models import Player
from games.moderation import bans
from games.services.people import players
from games.services.timing import grace
from games.support.reading import in_full
from games.waitlist import replies
from notifications import consent, languages, limits, outbox
from notifications.channels.email.unsubscribe import HOW_TO_RETURN
from notifications.correspondent import Proof, Received
from notifications.inbox import proof
from notifications.limits import Pace
from notifications.models import Consent, Outcome
from notifications.outbox import abroad, alerts
from notifications.wording import phrase

# These change nothing, so they need no proof.
HELP: dict[Command, str] = {Word.RULES: "help.rules", Word.COMMANDS: "help.commands", Support(): "support.how"}


def handle(received: Received) -> None:
    known = players.owner_of(received.contact)
    with languages.speaking(tongues.language_for(received, known)):
        _handle(received, known)


def _handle(received: Received, known: Player | None) -> None:
    reading = in_full(received, tongues.read(received, languages.active()))
    if isinstance(reading.command, Ignored) or leaving.ask_which(received, reading):
        return
    meant = leaving.answer_in(received, reading)
    if meant in (Meant.MEANT_THE_GAME, Meant.MEANT_BOTH):
        _route(received, Reading(Word.OK), known)
    if meant in (Meant.MEANT_THE_MESSAGES, Meant.MEANT_BOTH):
        _opt_out(received)
    if meant is None:
        _route(received, reading, known)


def _route(received: Received, reading: Reading, known: Player | None) -> None:
    command = reading.command
    if command is Word.STOP:
        _opt_out(received)
    elif country := received.contact.barred_country:
        alerts.raise_alert("country", country)
        abroad.point_to_email(received.contact)
    elif command in offers.PLAIN and (held := proof.questioned(received)):
        received.note(Outcome.PLAYED)
        if command is Word.NO:
            proof.disown(received.contact, held)
            notice = outbox.Notice(phrase("notices.declined_subject"), phrase("notices.declined"))
            outbox.notify(received.contact, notice, in_reply_to=received.message.header_id)
        else:
            proof.confirm(received.contact, held)
    elif command in offers.PLAIN and replies.answers_an_offer(received):
        received.note(Outcome.PLAYED)
        if command is not Word.NO:
            replies.accept(received.contact)
    elif received.proof is Proof.PROVEN:
        _admit(received, reading, known)
    else:
        _challenge(received, reading)


def _opt_out(received: Received) -> None:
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


def _admit(received: Received, reading: Reading, known: Player | None) -> None:
    contact, message = received.contact, received.message
    if has_returned := contact.consent != Consent.GIVEN:
        if contact.via.has_carrier_rules and reading.command is Word.YES:
            reading = Reading(Word.START)
        if contact.consent == Consent.WITHDRAWN and reading.command is not Word.START and not message.opts_in:
            return
        consent.restore(contact)
    pace = limits.count_message(contact, message.received_at)
    if pace is Pace.FAR_OVER:
        return
    if not contact.via.sender_is_proof:
        limits.renew_unproven(contact)
        # A reply address may be weeks old, and in the hands of whoever the mail was forwarded to.
        if _joins_accounts(reading) and not message.confirmed:
            _hold(received, reading)
            return
    if pace is Pace.WITHIN_LIMIT and (table := offers.invited_to(received, reading)):
        if (joining := offers.answer(received, reading, table)) is None:
            return
        reading = joining
    elif pace is Pace.WITHIN_LIMIT and (league := leagues.invited_to(received, reading)):
        if (joining := leagues.answer_invitation(received, reading, league)) is None:
            return
        reading = joining
    player = known or players.enrol(contact, language=tongues.written_in(received))
    letters = Letters(player, contact, message.header_id)
    if pace is not Pace.WITHIN_LIMIT:
        letters.answer.say("hints.slow_down", for_today=pace is Pace.JUST_OVER_THE_DAY)
    elif not bans.turns_away(player, reading.command, letters):
        players.note_awake(player)
        is_first = known is None and player.banned_at is None
        dispatch.answer(Incoming(received, reading, player, letters, is_first=is_first, has_returned=has_returned))
    letters.send()


def _challenge(received: Received, reading: Reading) -> None:
    """An email that anyone could have sent changes nothing. At most, its supposed sender hears from us."""
    contact, command = received.contact, reading.command
    is_command = not (
        moves.is_move(command) or isinstance(command, Unknown | Malformed) or command in (*offers.PLAIN, *HELP)
    )
    if is_command and waitlisted.must_wait(players.owner_of(contact), command):
        is_command = False  # Asking whether they sent it would only lead to a refusal.
    if contact.consent != Consent.GIVEN:
        if command is Word.START and limits.allow(f"restart {contact.pk}", 1, timedelta(days=1)):
            _hold(received, reading)
    elif is_command or received.proof is Proof.UNKNOWN_SENDER:
        _hold(received, reading)
    elif limits.allow_unproven(contact):
        _answer_unproven(received, reading)


def _hold(received: Received, reading: Reading) -> None:
    """The question names the command's keyword and table. Its arguments could be a forger's words."""
    keyword = "" if isinstance(reading.command, Unknown | Malformed) else write(reading.command).partition(" ")[0]
    received.note(Outcome.ASKED_BACK)
    proof.hold(
        received,
        summary=f"{keyword} {reading.code}" if keyword and reading.code else keyword,
        despite_opt_out=received.contact.consent != Consent.GIVEN,
        warning=phrase("accounts.connect_warning").worded if _joins_accounts(reading) else "",
    )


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


def _joins_accounts(reading: Reading) -> bool:
    return isinstance(reading.command, Connect) and bool(reading.command.digits)
