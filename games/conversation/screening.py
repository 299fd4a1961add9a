"""The first look at a message: did a person write it, is it really theirs, and may we answer?"""

from games.commands.intents import YES_OR_NO
from games.commands.vocabulary import Ignored, Reading, Word
from games.conversation import dispatch
from games.conversation.incoming import Incoming
from games.conversation.intake import invitees, language_choice, opt_outs, unproven
from games.conversation.intake.opt_outs import Meant
from games.letters import Letters
from games.models import Player
from games.moderation import bans
from games.services.people import players
from games.support.reading import in_full
from games.waitlist import replies
from notifications import consent, languages, limits, outbox
from notifications.correspondent import Proof, Received
from notifications.inbox import proof
from notifications.limits import Pace
from notifications.models import Consent, Outcome
from notifications.outbox import abroad, alerts
from notifications.wording import phrase


def handle(received: Received) -> None:
    known = players.owner_of(received.contact)
    with languages.speaking(language_choice.language_for(received, known)):
        _handle(received, known)


def _handle(received: Received, known: Player | None) -> None:
    reading = in_full(received, language_choice.read(received, languages.active()))
    if isinstance(reading.command, Ignored) or opt_outs.ask_which(received, reading):
        return
    meant = opt_outs.answer_in(received, reading)
    if meant in (Meant.MEANT_THE_GAME, Meant.MEANT_BOTH):
        _route(received, Reading(Word.OK), known)
    if meant in (Meant.MEANT_THE_MESSAGES, Meant.MEANT_BOTH):
        opt_outs.opt_out(received)
    if meant is None:
        _route(received, reading, known)


def _route(received: Received, reading: Reading, known: Player | None) -> None:
    command = reading.command
    if command is Word.STOP:
        opt_outs.opt_out(received)
    elif country := received.contact.barred_country:
        alerts.raise_alert("country", country)
        abroad.point_to_email(received.contact)
    elif command in YES_OR_NO and (held := proof.questioned(received)):
        received.note(Outcome.PLAYED)
        if command is Word.NO:
            proof.disown(received.contact, held)
            notice = outbox.Notice(phrase("notices.declined_subject"), phrase("notices.declined"))
            outbox.notify(received.contact, notice, in_reply_to=received.message.header_id)
        else:
            proof.confirm(received.contact, held)
    elif command in YES_OR_NO and replies.answers_an_offer(received):
        received.note(Outcome.PLAYED)
        if command is not Word.NO:
            replies.accept(received.contact)
    elif received.proof is Proof.PROVEN:
        _admit(received, reading, known)
    else:
        unproven.challenge(received, reading)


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
        if unproven.joins_accounts(reading) and not message.confirmed:
            unproven.hold(received, reading)
            return
    if pace is Pace.WITHIN_LIMIT and (table := invitees.table_invited_to(received, reading)):
        if (joining := invitees.answer_for_table(received, reading, table)) is None:
            return
        reading = joining
    elif pace is Pace.WITHIN_LIMIT and (league := invitees.league_invited_to(received, reading)):
        if (joining := invitees.answer_for_league(received, reading, league)) is None:
            return
        reading = joining
    player = known or players.enrol(contact, language=language_choice.written_in(received))
    letters = Letters(player, contact, message.header_id)
    if pace is not Pace.WITHIN_LIMIT:
        letters.answer.say("hints.slow_down", for_today=pace is Pace.JUST_OVER_THE_DAY)
    elif not bans.turns_away(player, reading.command, letters):
        players.note_awake(player)
        is_first = known is None and player.banned_at is None
        dispatch.answer(Incoming(received, reading, player, letters, is_first=is_first, has_returned=has_returned))
    letters.send()
