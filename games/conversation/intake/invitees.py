"""A reply to an invitation by email to a table or a league, whose writer has no seat and may not be a player yet."""

from datetime import timedelta

from games.commands import mentions, reader
from games.commands.intents import YES_OR_NO, Intent, Turn
from games.commands.vocabulary import Join, Malformed, Reading, Unknown
from games.leagues import inviting
from games.leagues.models import TOPIC_PREFIX as LEAGUE_TOPIC_PREFIX
from games.leagues.models import League, Member
from games.letters import Body, Letters
from games.models import PlayerContact, Table
from games.models.tables import TOPIC_PREFIX
from games.services.people import players
from games.services.refused import Refused
from games.services.sitting import Sitting
from games.services.tables import invitations
from notifications import languages, limits, outbox
from notifications.correspondent import Received
from notifications.models import Contact
from notifications.wording import phrase

ANSWERS_TO_AN_INVITEE = 10, timedelta(days=1)


def table_invited_to(received: Received, reading: Reading) -> Table | None:
    """The table whose invitation the message answers, unless it holds a command of its own."""
    token = received.token
    if token is None or not token.topic.startswith(TOPIC_PREFIX) or not _is_an_answer(reading):
        return None
    unseated = Table.objects.exclude(
        seats__player__in=PlayerContact.objects.filter(contact=received.contact).values("player")
    )
    table = unseated.filter(pk=token.topic.removeprefix(TOPIC_PREFIX)).first()
    return table if table and invitations.was_invited(table, received.contact) else None


def answer_for_table(received: Received, reading: Reading, table: Table) -> Reading | None:
    """A yes becomes a JOIN. Anything else is answered here, and makes nobody a player."""
    intent = _intent_of(reading)
    if intent is Intent.DECLINE:
        _decline(received, table)
    elif intent is Intent.ACCEPT or table.is_finished:
        return _joining(received, reading, table)
    elif limits.allow(f"about invitation {table.pk} {received.contact.pk}", *ANSWERS_TO_AN_INVITEE):
        _explain(received, table)
    return None


def league_invited_to(received: Received, reading: Reading) -> League | None:
    """The league whose invitation the message answers, unless it holds a command of its own or they have joined."""
    token, contact = received.token, received.contact
    if token is None or not token.topic.startswith(LEAGUE_TOPIC_PREFIX) or not _is_an_answer(reading):
        return None
    joined = Member.objects.filter(player__in=Contact.objects.filter(pk=contact.pk).values("owner__player"))
    invited = League.objects.filter(pk=token.topic.removeprefix(LEAGUE_TOPIC_PREFIX), invitations__contact=contact)
    return invited.exclude(pk__in=joined.values("league")).first()


def answer_for_league(received: Received, reading: Reading, league: League) -> Reading | None:
    """A yes becomes a JOIN. Anything else is answered in the invitation's thread, and makes nobody a player."""
    intent = _intent_of(reading)
    if intent is Intent.ACCEPT or league.closed_at:
        return _as_join(received, reading, league.code)
    if limits.allow(f"about invitation {league.topic} {received.contact.pk}", *ANSWERS_TO_AN_INVITEE):
        macro = "leagues.declined" if intent is Intent.DECLINE else "leagues.about"
        words = phrase(macro, league=league.name, url=league.url)
        outbox.notify(received.contact, inviting.notice(league, words), in_reply_to=received.message.header_id)
    return None


def _is_an_answer(reading: Reading) -> bool:
    command = reading.command
    return isinstance(command, Unknown) or command in YES_OR_NO or (_is_a_join(reading) and not reading.code)


def _is_a_join(reading: Reading) -> bool:
    """The invitation supplies the code that JOIN, or JOIN and a name, lacks. A mistyped code is no name."""
    if reading.command != Malformed("JOIN"):
        return isinstance(reading.command, Join)
    rest = _after_keyword(reading)
    return not rest or bool(mentions.find_name(rest, languages.active()))


def _after_keyword(reading: Reading) -> str:
    return reading.words.partition(" ")[2].strip(" .!")


def _intent_of(reading: Reading) -> Intent | None:
    if _is_a_join(reading):
        return Intent.ACCEPT
    if reading.command in YES_OR_NO:
        return YES_OR_NO[reading.command]
    # The reader's guess alone takes no seat: "I'd love to but I can't" sounds willing.
    proposal = reader.propose(reading.words, Turn(), languages.active())
    if proposal and proposal.intent is Intent.DECLINE:
        return Intent.DECLINE
    return Intent.ACCEPT if mentions.is_plain_yes(reading.words, languages.active()) else None


def _as_join(received: Received, reading: Reading, code: str) -> Reading:
    """A newcomer joins under the name that they signed with."""
    if isinstance(reading.command, Join) and reading.command.name:
        return Reading(reading.command, code)
    if isinstance(reading.command, Malformed) and (rest := _after_keyword(reading)):
        return Reading(Join(mentions.find_name(rest, languages.active())), code)
    owner = players.owner_of(received.contact)
    first, *later = received.message.text.splitlines() or [""]
    lines = later if _is_a_join(reading) else [*later, first]
    signed = next(filter(None, (mentions.find_name(line, languages.active()) for line in lines)), "")
    return Reading(Join("" if owner and owner.name else signed), code)


def _decline(received: Received, table: Table) -> None:
    letters = Letters(None, received.contact, received.message.header_id)
    try:
        invitations.decline(Sitting.lock(table.pk), received.contact, letters)
    except Refused as refusal:
        letters.answer.opening.append(refusal.reason)
    letters.send()


def _joining(received: Received, reading: Reading, table: Table) -> Reading | None:
    if table.is_finished:  # Its code may be another table's by now.
        letters = Letters(None, received.contact, received.message.header_id)
        letters.answer.say("asking.table_gone").include(Body.GUIDE)
        letters.send()
        return None
    return _as_join(received, reading, table.code)


def _explain(received: Received, table: Table) -> None:
    """For any other reply. The answer keeps the invitation's thread, so a yes to it still takes the seat."""
    sitting = Sitting.of(table)
    host = sitting.host.name if sitting.host else ""  # A host may delete their account mid-game.
    words = phrase("asking.seat", names=sitting.names, host=host)
    notice = outbox.Notice(phrase("invitations.subject", code=table.code), words, table.topic)
    outbox.notify(received.contact, notice, in_reply_to=received.message.header_id)
