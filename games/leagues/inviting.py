"""Emails people a league's code. What the organiser is told never depends on what we know of an address."""

from collections.abc import Sequence
from dataclasses import dataclass

from django.conf import settings

from games.addresses import read_address
from games.leagues import organising
from games.leagues.models import MOST_MEMBERS, League
from games.leagues.roster import Skip
from games.letters import DAY, Letters
from games.models import Player
from games.services.people import blocks, players, speech
from games.services.refused import Refused
from games.services.tables.invitations import PHONE_NUMBER, allow_one_to
from notifications import limits, outbox, timeline
from notifications.models import Channel, Contact, Priority
from notifications.models.contacts import mailbox_of
from notifications.wording import Phrase, phrase

MOST_AT_ONCE = MOST_MEMBERS


@dataclass(frozen=True)
class Outcome:
    sent: tuple[str, ...]
    skipped: tuple[tuple[str, Skip], ...]


def invite(league: League, asker: Player, addresses: Sequence[str], letters: Letters) -> Outcome:
    league = organising.lock_as_organiser(league, asker)
    speech.require_voice(asker)
    if len(addresses) > MOST_AT_ONCE:
        raise Refused("invitations.too_many_at_once", most=MOST_AT_ONCE)
    if Channel.EMAIL not in settings.MIA_SENDERS:
        raise Refused("invitations.no_email", code=league.code)
    # Each address locks its allowance, so two who invite the same people must take them in the same order.
    in_order = sorted(addresses, key=lambda each: mailbox_of(read_address(each) or each))
    tried = [(each, _invite_one(league, asker, each)) for each in in_order]
    outcome = Outcome(tuple(each for each, why in tried if not why), tuple((each, why) for each, why in tried if why))
    letters.answer.say("leagues.invited", sent=len(outcome.sent), skipped=len(outcome.skipped), code=league.code)
    return outcome


def notice(league: League, words: Phrase) -> outbox.Notice:
    """An email in the invitation's thread."""
    return outbox.Notice(phrase("leagues.subject", league=league.name), words, league.topic)


def _invite_one(league: League, asker: Player, typed: str) -> Skip | None:
    if (address := read_address(typed)) is None:
        return Skip.PHONE if PHONE_NUMBER.fullmatch(typed.strip()) else Skip.UNREADABLE
    if league.invitations.filter(contact__address=address).exists():
        return Skip.REPEATED
    if not (limits.allow(f"league invitations from {asker.pk}", MOST_AT_ONCE, DAY) and allow_one_to(address)):
        return Skip.LIMIT
    contact, _ = Contact.objects.get_or_create(channel=Channel.EMAIL, address=address)
    league.invitations.create(contact=contact, at=timeline.now())
    owner = players.owner_of(contact)
    is_needless = owner and (blocks.are_apart(asker, owner) or league.members.filter(player=owner).exists())
    if contact.is_reachable and not is_needless and not players.is_banned(address):
        players.pass_language_on(asker, contact)
        words = phrase("leagues.invitation", league=league.name, inviter=asker.name, code=league.code, url=league.url)
        outbox.notify(contact, notice(league, words), Priority.NEWS)
    return None
