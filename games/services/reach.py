"""What follows when a message gets through, fails, or a channel closes."""

from dataclasses import replace
from datetime import timedelta

from games.letters import Letter, Post, Receipt
from games.models import Player, Seat, Table
from games.services import players, timekeeping
from games.services.sitting import Sitting
from notifications import limits
from notifications.models import Consent, Contact, OutboundMessage
from notifications.sending import Verdict

Status = OutboundMessage.Status

LOSSES_TO_TELL_THE_TABLE = 6  # Some hours.
LOSSES_TO_GIVE_UP = 12  # Some days.


def accepted(message: OutboundMessage) -> None:
    letter = Letter.load(message.intent)
    if letter.table_id and letter.body.is_prompt:
        sitting = Sitting.lock(letter.table_id)
        if (seat := sitting.find(letter.seat_id)) and letter.asks_of(seat):
            timekeeping.start(sitting)


def failed(message: OutboundMessage, verdict: Verdict) -> None:
    letter = Letter.load(message.intent)
    sitting = Sitting.lock(letter.table_id) if letter.table_id else None
    will_be_tried_again = message.status != Status.FAILED or _try_other_contact(message.contact, letter)
    if sitting is None or (seat := sitting.find(letter.seat_id)) is None:
        return
    untell(seat, message)
    table = sitting.table
    # A running clock rests on a prompt that got through, and only the loss of such a one can stop it.
    if not letter.asks_of(seat) or (table.clock_since and not message.accepted_at):
        return
    if not will_be_tried_again and _is_their_side(verdict, table):
        timekeeping.start(sitting)  # Nothing reaches them, and the table must not freeze.
        return
    promised = Receipt(**message.receipt).seconds_left if message.receipt else 0
    timekeeping.suspend(sitting, at_least=timedelta(seconds=promised))
    if not will_be_tried_again:
        _prompt_later(sitting, seat)


def untell(seat: Seat, message: OutboundMessage) -> None:
    """Whatever an earlier attempt carried is news again."""
    if message.receipt:
        receipt = Receipt(**message.receipt)
        seat.told_through = min(seat.told_through, receipt.told_before)
        seat.heard_through = min(seat.heard_through, receipt.heard_before)
        seat.save(update_fields=["told_through", "heard_through"])


def consent_changed(contact: Contact) -> None:
    player = players.owner_of(contact)
    if player is None:
        return
    post = Post()
    if contact.is_reachable:
        if not player.preferred_contact.is_reachable:
            players.prefer(player, contact)
        if not player.other_contact(besides=[contact.pk]):
            _tell_tables(player, "consent.back_at_table", post)
    elif other := player.other_contact(besides=[contact.pk]):
        if player.preferred_contact == contact:
            players.prefer(player, other)
        if player.seats.filter(active=True).exists():
            name = "consent.moved" if contact.consent == Consent.WITHDRAWN else "consent.moved_from_dead"
            post.to_contact(other).say(name, from_text=contact.by_text)
    elif contact.consent == Consent.WITHDRAWN:
        _tell_tables(player, "consent.left_table", post)
    post.send()


def _try_other_contact(failed_on: Contact, letter: Letter) -> bool:
    tried = [*letter.tried, failed_on.pk]
    player = players.owner_of(failed_on)
    other = player.other_contact(besides=tried) if player else None
    if other:
        post = Post()
        post.to_contact(other, replace(letter, tried=tried))
        post.send()
    return other is not None


def _is_their_side(verdict: Verdict, table: Table) -> bool:
    """Days of failures that no provider can explain are a dead address by another name."""
    return not verdict.is_our_side or (verdict is Verdict.UNKNOWN and table.lost_prompts >= LOSSES_TO_GIVE_UP)


def _prompt_later(sitting: Sitting, seat: Seat) -> None:
    timekeeping.prompt_later(sitting)
    if sitting.table.lost_prompts == LOSSES_TO_TELL_THE_TABLE:
        post = Post()
        sitting.tell_others(post, seat, "consent.cannot_reach", name=seat.name)
        post.send()


def _tell_tables(player: Player, news: str, post: Post) -> None:
    if player.seats.filter(active=True).exists() and limits.allow(f"{news} {player.pk}", 2, timedelta(days=1)):
        for sitting in Sitting.lock_all_of(player):
            seat = sitting.seat_of(player)
            sitting.tell_others(post, seat, news, name=seat.name)
