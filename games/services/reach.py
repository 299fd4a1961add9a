"""What follows when a message gets through, fails, or a channel closes."""

from dataclasses import replace
from datetime import timedelta

from games.letters import Letter, Post
from games.models import Player, Seat
from games.services import players, timekeeping
from games.services.sitting import Sitting
from notifications.models import Consent, Contact, OutboundMessage
from notifications.sending import Verdict


def accepted(message: OutboundMessage) -> None:
    letter = Letter.load(message.intent)
    if letter.table_id and letter.body.is_prompt:
        sitting = Sitting.lock(letter.table_id)
        if (seat := sitting.find(letter.seat_id)) and letter.asks_of(seat):
            timekeeping.start(sitting)


def failed(message: OutboundMessage, verdict: Verdict) -> None:
    letter = Letter.load(message.intent)
    for_good = message.status == OutboundMessage.Status.FAILED
    sitting = Sitting.lock(letter.table_id) if letter.table_id else None
    rerouted = for_good and _try_other_contact(message.contact, letter)
    if sitting is None or (seat := sitting.find(letter.seat_id)) is None:
        return
    untell(seat, message)
    if not letter.asks_of(seat):
        return
    if for_good and not rerouted and not verdict.is_our_side:
        timekeeping.start(sitting)  # Nothing reaches them, and the table must not freeze.
        return
    timekeeping.stop(sitting, at_least=timedelta(seconds=message.receipt.get("seconds_left", 0)))
    if for_good and not rerouted:
        timekeeping.prompt_later(sitting)


def untell(seat: Seat, message: OutboundMessage) -> None:
    """Whatever an earlier attempt carried is news again."""
    if message.receipt:
        seat.told_through = min(seat.told_through, message.receipt["told_before"])
        seat.heard_through = min(seat.heard_through, message.receipt["heard_before"])
        seat.save(update_fields=["told_through", "heard_through"])


def consent_changed(contact: Contact) -> None:
    player = players.owner_of(contact)
    if player is None:
        return
    post = Post()
    if contact.is_reachable:
        if not player.preferred_contact.is_reachable:
            players.prefer(player, contact)
    elif other := player.other_contact(besides=[contact.pk]):
        if player.preferred_contact == contact:
            players.prefer(player, other)
        if player.seats.filter(active=True).exists():
            name = "consent.moved" if contact.consent == Consent.WITHDRAWN else "consent.moved_from_dead"
            post.to_contact(other).say(name, from_text=contact.by_text)
    elif contact.consent == Consent.WITHDRAWN:
        _tell_tables_they_left(player, post)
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


def _tell_tables_they_left(player: Player, post: Post) -> None:
    for sitting in Sitting.lock_all_of(player):
        seat = sitting.seat_of(player)
        sitting.tell_others(post, seat, "consent.left_table", name=seat.name)
