"""What follows when a message is handed over, gets through, fails, or a channel closes."""

from dataclasses import asdict, replace
from datetime import timedelta

from games.letters import Body, Letter, Letters, Receipt
from games.models import Player, Seat, Table
from games.services import questions, turn_timer
from games.services.people import players
from games.services.sitting import Sitting
from games.services.tables import presence, turns
from games.services.timing import grace
from notifications import limits, outbox, timeline
from notifications.models import Channel, Consent, Contact, OutboundMessage, Priority
from notifications.outbox import failures
from notifications.plumbing.prepared import store
from notifications.sending import Verdict
from notifications.wording import phrase

Status = OutboundMessage.Status

LOSSES_TO_TELL_THE_TABLE = 6  # Prompts lost in one turn. With the waits between them, this takes some hours.
LOSSES_TO_GIVE_UP = 12  # This takes some days.


def accepted(message: OutboundMessage) -> None:
    letter = Letter.load(message.intent)
    if letter.table_id and letter.body.is_prompt:
        sitting = Sitting.lock(letter.table_id)
        if (seat := sitting.find(letter.seat_id)) and letter.asks_of(seat):
            turn_timer.start(sitting)


def failed(message: OutboundMessage, verdict: Verdict) -> None:
    letter = Letter.load(message.intent)
    sitting = Sitting.lock(letter.table_id) if letter.table_id else None
    if verdict in (Verdict.LOCKED_OUT, Verdict.WINDOW_CLOSED) and _other_contact(message, letter):
        # An account can take weeks to mend, and a window may never open. Use the player's other channel instead.
        outbox.abandon(message)
    elif verdict is Verdict.WINDOW_CLOSED and letter.body is Body.REMINDER and not letter.opening:
        outbox.abandon(message)  # Or they would find a pile of them when they next write.
    will_be_tried_again = message.status != Status.FAILED or _try_another_way(message, letter, verdict)
    if sitting is None or (seat := sitting.find(letter.seat_id)) is None:
        return
    rewind_news(seat, message)
    table = sitting.table
    # If the clock is running, a prompt was accepted. The failure of one that never was must not stop the clock.
    if not letter.asks_of(seat) or (table.clock_since and not message.accepted_at):
        return
    if not will_be_tried_again and not letter.failed_on_our_side and _is_their_side(verdict, table):
        turn_timer.start(sitting)  # The player cannot be reached. Run their clock, or the game would never end.
        return
    promised = Receipt(**message.receipt).seconds_left if message.receipt else 0
    turn_timer.suspend(sitting, at_least=timedelta(seconds=promised))
    if verdict is Verdict.WINDOW_CLOSED and not (will_be_tried_again and message.status == Status.FAILED):
        _wait_for_window(sitting, seat, message)
    elif not will_be_tried_again:
        _prompt_later(sitting, seat)


def note_as_told(seat: Seat, *, has_news: bool, shows_turn: bool) -> Receipt:
    """Mark the table's news as sent to this seat. `rewind_news` undoes it.

    This comes before the send, so that two messages in flight do not carry the same news.
    """
    table, receipt = seat.table, Receipt(seat.told_through, seat.heard_through)
    told_through = table.event_count if has_news else seat.told_through
    if (seat.told_through, seat.heard_through) != (told_through, table.remark_count):
        seat.told_through, seat.heard_through = told_through, table.remark_count
        store(seat, "told_through", "heard_through")
    if not shows_turn:
        return receipt
    turn_timer.mark_shown(seat)
    return replace(receipt, seconds_left=receipt_for_turn(seat).seconds_left)


def receipt_for_turn(seat: Seat) -> Receipt:
    """For a message that gives the deadline and uses up no news."""
    left = seat.table.clock.remaining(seat.schedule, timeline.now())
    return Receipt(seat.told_through, seat.heard_through, left.total_seconds())


def send_words_apart(message: OutboundMessage, letter: Letter) -> None:
    """For a prompt that a knock will stand in for. Whatever else it had to say becomes a letter of its own."""
    if letter.opening or letter.postscript:
        words = asdict(replace(letter, body=Body.NOTHING))
        outbox.enqueue([outbox.addressed(message.contact, words, Priority.NEWS)])
        bare = asdict(replace(letter, opening=[], postscript=[], question_id=None))
        OutboundMessage.objects.filter(pk=message.pk).update(intent=bare)


def rewind_news(seat: Seat, message: OutboundMessage) -> None:
    """Mark the events and remarks in a message that did not arrive as unsent, so that the next one carries them."""
    if message.receipt:
        receipt = Receipt(**message.receipt)
        seat.told_through = min(seat.told_through, receipt.told_before)
        seat.heard_through = min(seat.heard_through, receipt.heard_before)
        seat.save(update_fields=["told_through", "heard_through"])


def consent_changed(contact: Contact) -> None:
    player = players.owner_of(contact)
    if player is None:
        return
    letters = Letters(player)
    if contact.is_reachable:
        if not player.preferred_contact.is_reachable:
            players.prefer(player, contact)
        grace.cancel(player)
        if not player.other_contact(besides=[contact.pk]):
            _tell_tables(player, "consent.back_at_table", letters)
    elif other := player.other_contact(besides=[contact.pk]):
        if player.preferred_contact == contact:
            players.prefer(player, other)
        if player.seats.filter(active=True).exists():
            name = "consent.moved" if contact.consent == Consent.WITHDRAWN else "consent.moved_from_dead"
            letters.to_contact(other).say(name, from_text=contact.channel == Channel.SMS, label=contact.via.label)
    elif presence.has_opted_out(player):
        grace.begin(player)
        _tell_tables(player, "consent.left_table", letters)
    letters.send()


def is_seated(contact: Contact) -> bool:
    player = players.owner_of(contact)
    return player is not None and player.seats.filter(active=True, table__is_practice=False).exists()


def _try_another_way(message: OutboundMessage, letter: Letter, verdict: Verdict) -> bool:
    """Queue the letter on the player's other channel, and say whether it will be tried again.

    With no other channel, a refused letter goes again without names and remarks, which a filter may have blocked.
    """
    if other := _other_contact(message, letter):
        is_our_failure = letter.failed_on_our_side or (verdict.is_our_side and verdict is not Verdict.UNKNOWN)
        letter, letters = questions.move(letter, other), Letters()
        letters.to_contact(
            other, replace(letter, tried=[*letter.tried, message.contact_id], failed_on_our_side=is_our_failure)
        )
        letters.send()
    elif verdict is Verdict.REFUSED and message.receipt and not letter.is_plain:
        plain = asdict(replace(letter, is_plain=True, postscript=[*letter.postscript, phrase("talk.filtered")]))
        outbox.enqueue([outbox.addressed(message.contact, plain, Priority(message.priority), message.in_reply_to)])
    else:
        return False
    return True


def _other_contact(message: OutboundMessage, letter: Letter) -> Contact | None:
    player = players.owner_of(message.contact)
    return player.other_contact(besides=[*letter.tried, message.contact_id]) if player else None


def _is_their_side(verdict: Verdict, table: Table) -> bool:
    """After days of failures for which the provider gives no reason, the address is treated as dead."""
    return not verdict.is_our_side or (verdict is Verdict.UNKNOWN and table.lost_prompts >= LOSSES_TO_GIVE_UP)


def _prompt_later(sitting: Sitting, seat: Seat) -> None:
    turn_timer.prompt_later(sitting)
    if sitting.table.lost_prompts == LOSSES_TO_TELL_THE_TABLE:
        letters = Letters()
        sitting.notify_others(letters, seat, "consent.cannot_reach", name=seat.name)
        letters.send()


def _wait_for_window(sitting: Sitting, seat: Seat, message: OutboundMessage) -> None:
    """Nothing can tell the mover of their turn, so it cannot cost a strike. Nor may the table wait for ever."""
    table = sitting.table
    if table.is_practice:
        return
    failures.alert(message.channel, message.error)
    tries_in_a_turn = table.turn_length // timeline.ticks(turn_timer.LONGEST_WAIT_TO_PROMPT_AGAIN_TICKS)
    if table.lost_prompts < min(LOSSES_TO_GIVE_UP + tries_in_a_turn, turn_timer.MOST_LOST_PROMPTS):
        _prompt_later(sitting, seat)
        return
    letters = Letters()
    sitting.notify_others(letters, seat, "whatsapp.bot_steps_in", name=seat.name)
    letters.to(seat).say("whatsapp.bot_stepped_in", code=table.code).include(Body.GUIDE)
    seat.held_by_bot = True
    seat.save(update_fields=["held_by_bot"])
    turns.hand_to_bot(sitting, letters)
    letters.send()


def _tell_tables(player: Player, news: str, letters: Letters) -> None:
    if player.seats.filter(active=True).exists() and limits.allow(f"{news} {player.pk}", 2, timedelta(days=1)):
        for sitting in Sitting.lock_all_of(player):
            seat = sitting.seat_of(player)
            for other in sitting.listeners(seat):
                until = {"until": other.person.local_time(seat.leaves_at)} if seat.leaves_at else {}
                letters.to(other).say(news, name=seat.name, **until)
