"""RECLAIM on the word of a player's other channel: it is sent a code, with which the new phone replaces the lost one.

A code, and not a question, because a careless OK would give the whole account to whoever had asked.
"""

from games.accounts import channels
from games.accounts.models import digest_of, new_code
from games.letters import Letters
from games.models import Player, SeatRequest
from games.services.people import players, speech
from games.services.people.locks import lock_contacts
from games.services.sitting import Sitting
from games.services.tables import reclaiming, seat_requests
from notifications import timeline
from notifications.models import Contact, OutboundMessage


def ask(sitting: Sitting, asker: Player, contact: Contact, name: str, letters: Letters) -> None:
    """The other channel is tried first. The table is asked if there is none, or at a second RECLAIM.

    Strangers are never asked, and the answer does not show what channels the seat's player has.
    """
    seat = reclaiming.seat_wanted(sitting, asker, name)
    request, owner = reclaiming.request_of(seat, contact), seat.person
    lost = _likeliest_lost(owner, contact)
    witness = owner.other_contact(besides=[lost.pk])
    if speech.is_among_strangers(sitting.table):
        reclaiming.count(request, asker)
        if witness and not request.digest:
            _send_code(request, witness, lost, letters)
        letters.answer.say("reclaiming.among_strangers", code=sitting.table.code)
    elif witness is None or request.digest or request.is_before_the_table:
        reclaiming.ask_the_table(sitting, request, asker, letters)
    else:
        reclaiming.count(request, asker)
        _send_code(request, witness, lost, letters)
        letters.answer.say("reclaiming.code_sent", by_email=witness.is_email, name=seat.name, code=sitting.table.code)


def _send_code(request: SeatRequest, witness: Contact, lost: Contact, letters: Letters) -> None:
    digits = new_code()
    request.digest, request.witness, request.lost = digest_of(digits), witness, lost
    request.expires_at = timeline.now() + reclaiming.OPEN_FOR
    request.save()
    facts = {"name": request.seat.name, "code": request.seat.table.code, "newcomer": str(request.contact)}
    letters.to_contact(witness).say("reclaiming.code", digits=digits, lost=str(lost), **facts)


def proved_by(contact: Contact, digits: str) -> SeatRequest | None:
    """A code works only from the contact that asked, and only while it is still the seat's player who was sent it."""
    request = seat_requests.current().filter(contact=contact, digest=digest_of(digits)).first()
    if request is None or request.witness is None or (owner := players.owner_of(request.witness)) is None:
        return None
    # Their contacts and waiting letters come before any table, in the order of locks.
    contacts = lock_contacts(owner)
    list(OutboundMessage.objects.filter(contact__in=contacts, status__in=channels.UNSENT).select_for_update())
    return request if request.lost in contacts and request.seat.player_id == owner.pk else None


def replace(player: Player, lost: Contact, new: Contact, letters: Letters) -> None:
    """`new` has just joined the account. Afterwards whoever holds `lost` is a stranger to it."""
    if player.preferred_contact == lost:
        players.prefer(player, new)
    channels.remove(player, lost)
    players.sign_out_everywhere(player)  # The lost phone's browser may have been signed in by email.
    for sitting in Sitting.lock_unfinished_of(player):
        seat = sitting.seat_of(player)
        if sitting.table.is_practice:
            continue
        # The account's export holds what we have worded for it, dice included. A retry is worded afresh.
        OutboundMessage.objects.filter(contact__in=player.contacts(), intent__seat_id=seat.pk).update(body="")
        reclaiming.start_afresh(sitting, seat, letters)


def _likeliest_lost(player: Player, new: Contact) -> Contact:
    """A phone replaces a phone, and a mailbox a mailbox. Failing that, it is the one that our prompts go to."""
    return max(player.contacts(), key=lambda each: (each.channel == new.channel, each == player.preferred_contact))
