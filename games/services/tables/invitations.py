"""Emails friends a seat. What the inviter is told never depends on what we know of an address."""

import re
from collections import defaultdict
from datetime import timedelta
from enum import StrEnum, auto

from django.conf import settings
from django.db import transaction

from games.addresses import LONGEST_ADDRESS, read_address
from games.letters import Body, Letters
from games.models import Invitation, Seat, Table
from games.services.people import blocks, players, speech
from games.services.refused import Refused
from games.services.sitting import Sitting
from games.services.tables import lobby
from notifications import limits, outbox
from notifications.models import Channel, Contact, Priority
from notifications.models.contacts import mailbox_of
from notifications.wording import phrase

FROM_A_PLAYER_A_DAY = 20
TO_AN_ADDRESS_A_DAY = 3
MOST_AT_ONCE = FROM_A_PLAYER_A_DAY
LONGER_THAN_ANY_LOBBY = timedelta(days=365)
PHONE_NUMBER = re.compile(r"\+?(?:[ ().-]*\d){7,15}")


class Outcome(StrEnum):
    """Each is an argument of `invitations.outcomes`, and each failure is a macro too."""

    SENT = auto()
    PHONE = auto()
    NOT_AN_ADDRESS = auto()
    NO_EMAIL = auto()
    ALREADY_INVITED = auto()
    TOO_MANY = auto()


def invite(sitting: Sitting, inviter: Seat, typed_address: str, letters: Letters) -> None:
    invite_all(sitting, inviter, [typed_address], letters)


def invite_all(sitting: Sitting, inviter: Seat, typed: list[str], letters: Letters) -> None:
    """One answer accounts for every address. If none of them comes to anything, that answer is a refusal."""
    table = sitting.table
    if not table.is_lobby:
        raise Refused("invitations.no_lobby")
    speech.require_voice(inviter.person)
    if len(typed) > MOST_AT_ONCE:
        raise Refused("invitations.too_many_at_once", most=MOST_AT_ONCE)
    wanted = list(dict.fromkeys(read_address(each) or each.strip()[:LONGEST_ADDRESS] for each in typed or [""]))
    # Each address locks its allowance, so two who invite the same friends must take them in the same order.
    outcome_of = {each: _invite_one(sitting, inviter, each) for each in sorted(wanted, key=mailbox_of)}
    outcomes = defaultdict(list)
    for each in wanted:
        outcomes[outcome_of[each].value].append(each)
    if not outcomes.keys() & {Outcome.SENT, Outcome.PHONE}:
        if len(wanted) == 1:
            raise Refused(f"invitations.{outcome_of[wanted[0]]}", code=table.code)
        raise Refused("invitations.outcomes", at=None, code=table.code, **outcomes)
    lobby.keep_open(sitting)
    on_page = letters.is_from_page(inviter)
    letters.answer_about(inviter).say("invitations.outcomes", code=table.code, on_page=on_page, **outcomes)
    if Outcome.PHONE in outcomes:
        lobby.enclose_invitation(sitting, inviter, letters)


def was_invited(table: Table, contact: Contact) -> bool:
    """Whether we emailed them a seat here. It stays true after a no, since people change their minds."""
    return table.invitations.filter(contact=contact).exists()


def allow_one_to(address: str) -> bool:
    """A mailbox has one allowance, whoever invites it and to whatever."""
    return limits.allow(f"invitations to {mailbox_of(address)}", TO_AN_ADDRESS_A_DAY, timedelta(days=1))


def decline(sitting: Sitting, contact: Contact, letters: Letters) -> None:
    """The host hears of it once, and only while there is a lobby to keep waiting."""
    table, owner = sitting.table, players.owner_of(contact)
    if owner and (seat := next((seat for seat in sitting.people if seat.player == owner and seat.active), None)):
        raise Refused("invitations.seated_since", at=seat, code=table.code)
    letters.answer.say("invitations.declined", code=table.code, is_open=table.is_lobby)
    invitation = table.invitations.filter(contact=contact, declined=False).first()
    if invitation is None or not table.is_lobby:
        return
    invitation.declined = True
    invitation.save(update_fields=["declined"])
    host, inviter = lobby.host_of(sitting), sitting.find(invitation.inviter_id)
    # An address that another guest typed is not the host's to see.
    address = contact.address if inviter == host else ""
    facts = {"address": address, "inviter": inviter.name if inviter else "", "code": table.code}
    letters.to(host).say("invitations.friend_declined", **facts).include(Body.GUIDE)


def _invite_one(sitting: Sitting, inviter: Seat, typed: str) -> Outcome:
    table, address = sitting.table, read_address(typed)
    if PHONE_NUMBER.fullmatch(typed):
        return Outcome.PHONE
    if Channel.EMAIL not in settings.MIA_SENDERS:
        return Outcome.NO_EMAIL
    if address is None:
        return Outcome.NOT_AN_ADDRESS
    if refusal := _use_allowances(inviter, address):
        return refusal
    contact, _ = Contact.objects.get_or_create(channel=Channel.EMAIL, address=address)
    is_welcome = not (players.is_banned(address) or blocks.shuts_out(sitting, address))
    if contact.is_reachable and is_welcome and _could_join(sitting, contact):
        players.pass_language_on(inviter.person, contact)
        name = inviter.name if inviter.person.name else ""  # A stand-in name would mean nothing to a friend.
        # The table is not yet full, so any forecast would be for a smaller game than the one that they will play.
        facts = lobby.describe(sitting, with_forecast=False)
        facts |= {"inviter": name, "names": sitting.names, "url": table.url}
        subject, letter = phrase("invitations.subject", code=table.code), phrase("invitations.letter", **facts)
        outbox.notify(contact, outbox.Notice(subject, letter, table.topic), Priority.NEWS)
        Invitation.objects.get_or_create(table=table, contact=contact, defaults={"inviter": inviter})
    return Outcome.SENT


@transaction.atomic
def _use_allowances(inviter: Seat, address: str) -> Outcome | None:
    """Returns the reason for a refusal, which gives back whatever it had used."""
    table, day = inviter.table, timedelta(days=1)
    if not limits.allow(f"invite {address} to {table.pk}", 1, LONGER_THAN_ANY_LOBBY):
        return Outcome.ALREADY_INVITED
    if not (limits.allow(f"invitations from {inviter.player_id}", FROM_A_PLAYER_A_DAY, day) and allow_one_to(address)):
        transaction.set_rollback(True)
        return Outcome.TOO_MANY
    return None


def _could_join(sitting: Sitting, contact: Contact) -> bool:
    owner = players.owner_of(contact)
    return owner is None or owner.pk not in [*sitting.table.barred, *(seat.player_id for seat in sitting.people)]
