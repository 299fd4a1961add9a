"""Works out what a player has been called, and who may have heard of them. It only reads, so it holds no lock."""

from collections import defaultdict
from dataclasses import dataclass
from functools import cached_property

from django.db.models import Q, QuerySet

from games.accounts.redaction import Redaction
from games.engine.rules import MAX_SEATS
from games.leagues.models import Member
from games.letters import Letter
from games.models import KnownAs, Player, PlayerContact, Remark, Seat, Table
from games.models.accounts import every_seat_of
from games.models.tables import TOPIC_PREFIX
from notifications.models import Alias, Contact, OutboundMessage
from notifications.wording import Phrase, phrase


@dataclass
class Traces:
    player_id: int
    addresses: set[str]
    names: set[str]
    tables: set[int]
    seats: set[int]
    remarks: set[str]
    company: set[int]  # The contacts of everyone who sat at one of those tables or was written to about it.

    def redaction(self, reader_id: int | None, table_id: int | None) -> Redaction:
        """For a message to or from a contact. A name that they could take for someone else's is left alone."""
        if table_id in self.tables:
            others = self._others_at[table_id]
        elif reader_id in self.company:
            others = self._others_known_to[reader_id]
        else:
            return Redaction(self.addresses)
        return Redaction(self.addresses, self.names - others, others, self._spoken)

    @cached_property
    def _spoken(self) -> set[str]:
        said = (phrase("talk.remark", name=name, text=text) for name in self.names for text in self.remarks)
        return {words for remark in said for words in remark.every_wording()}

    @cached_property
    def _others_at(self) -> dict[int | None, set[str]]:
        others: dict[int | None, set[str]] = defaultdict(set)
        for table_id, name in self._other_seats.filter(table__in=self.tables).values_list("table", "name"):
            others[table_id].add(name)
        return others

    @cached_property
    def _others_known_to(self) -> dict[int | None, set[str]]:
        others: dict[int | None, set[str]] = defaultdict(set)
        for owner in PlayerContact.objects.filter(contact__in=self.company).select_related("player"):
            met = self._other_seats.filter(table__seats__player=owner.player).values_list("name", flat=True)
            others[owner.contact_id] = {owner.player.name, *met}
        return others

    @property
    def _other_seats(self) -> QuerySet[Seat]:
        return Seat.objects.exclude(pk__in=self.seats).exclude(player=self.player_id)


def find(player: Player) -> Traces:
    contacts, seats = player.contacts(), list(every_seat_of(player))
    known = [*KnownAs.objects.filter(player=player).values_list("table", "name")]
    known += [(seat.table_id, seat.name) for seat in seats]
    names, tables = {player.name, *(name for _, name in known)}, {table_id for table_id, _ in known}
    stand_ins = {""}.union(
        *(phrase("names.stand_in", number=number + 1).every_wording() for number in range(MAX_SEATS))
    )

    # Seats that were given up or renamed before `KnownAs` was kept show only in the letters about them.
    for message in _unpurged().filter(contact__in=contacts, is_notice=False):
        letter = Letter.load(message.intent)
        names.update(map(_readers_name, (*letter.opening, *letter.postscript)))
        if letter.table_id and letter.seat_id:
            tables.add(letter.table_id)
    tables |= _lobbies_joined_as(names - stand_ins, player)
    tables.update(
        Table.objects.filter(rematch_of__in=tables).values_list("pk", flat=True)
    )  # They name whom they await.
    about = _unpurged().filter(
        Q(intent__table_id__in=list(tables)) | Q(intent__topic__in=[f"{TOPIC_PREFIX}{each}" for each in tables])
    )
    letters = list(about.order_by("-id").values_list("contact", "is_notice", "intent")) if tables else []
    latest_first = [Letter.load(intent) for _, is_notice, intent in letters if not is_notice]
    names |= {name for seat in seats for name in _earlier_names(seat, latest_first)}

    neighbours = {
        *Seat.objects.filter(table__in=tables).values_list("player", flat=True),
        *KnownAs.objects.filter(table__in=tables).values_list("player", flat=True),
        *PlayerContact.objects.filter(contact__in={each for each, _, _ in letters}).values_list("player", flat=True),
    }
    memberships = Member.objects.filter(player=player)
    names.update(memberships.values_list("name", flat=True))
    leagues = Q(league__in=memberships.values("league")) | Q(league__organiser=player)
    neighbours.update(Member.objects.filter(leagues).values_list("player", flat=True))
    neighbours.update(memberships.values_list("league__organiser", flat=True))
    company = {*PlayerContact.objects.filter(player__in=neighbours).values_list("contact", flat=True)}
    return Traces(
        player_id=player.pk,
        addresses={contact.address for contact in contacts} | _own_aliases(contacts),
        names=names - stand_ins,
        tables=tables,
        seats={seat.pk for seat in seats},
        remarks={*Remark.objects.filter(speaker__in=seats).values_list("text", flat=True)},
        company=(company | {each for each, _, _ in letters}) - {contact.pk for contact in contacts},
    )


def table_of(message: OutboundMessage) -> int | None:
    if not message.is_notice:
        return Letter.load(message.intent).table_id
    topic: str = message.intent["topic"]
    return int(topic.removeprefix(TOPIC_PREFIX)) if topic.startswith(TOPIC_PREFIX) else None


def _unpurged() -> QuerySet[OutboundMessage]:
    return OutboundMessage.objects.filter(purged=False)


def _own_aliases(contacts: list[Contact]) -> set[str]:
    """Not those that another account has proved too."""
    aliases = {*Alias.objects.filter(contact__in=contacts, confirmed=True).values_list("address", flat=True)}
    shared = Alias.objects.filter(address__in=aliases, confirmed=True).exclude(contact__in=contacts)
    owned = Contact.objects.filter(address__in=aliases, owner__isnull=False)
    return aliases - {*shared.values_list("address", flat=True), *owned.values_list("address", flat=True)}


def _readers_name(words: Phrase) -> str:
    match words.name, words.facts:
        case (
            ("names.set", {"name": name})
            | ("names.numbered", {"given": name})
            | ("lobby.invitation", {"host": name})
            | ("lobby.seated", {"names": [*_, name]})
        ):
            return str(name)
    return ""


def _lobbies_joined_as(names: set[str], player: Player) -> set[int]:
    """Joining and leaving by the page wrote only to the host, so all we have to go on is a name that nobody shares."""
    shared = {
        *Player.objects.filter(name__in=names).exclude(pk=player.pk).values_list("name", flat=True),
        *KnownAs.objects.filter(name__in=names).exclude(player=player).values_list("name", flat=True),
    }
    joinings = _unpurged().filter(intent__opening__0__name="lobby.joined")
    joined, unshared = joinings.values_list("intent__table_id", "intent__opening__0__facts"), names - shared
    return {table_id for table_id, facts in joined if facts["name"] in unshared}


def _earlier_names(seat: Seat, latest_first: list[Letter]) -> set[str]:
    names = [seat.name]
    for words in (words for each in latest_first if each.table_id == seat.table_id for words in each.opening):
        if words.name == "names.changed" and words.facts["new"] == names[-1]:
            names.append(words.facts["old"])
    return set(names[1:])
