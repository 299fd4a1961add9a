"""Two people whom one of them wants kept apart. A block holds in both directions, and only its maker knows of it."""

from collections import defaultdict
from collections.abc import Iterable
from datetime import timedelta

from django.db.models import Q, QuerySet

from games.addresses import fingerprint
from games.commands import mentions
from games.engine.rules import MAX_SEATS
from games.letters import Letters
from games.models import Block, FormerAddress, FormerSeat, Invitation, KnownAs, Player, Seat, Table
from games.services.people import departures, names, stand_ins
from games.services.refused import Refused
from games.services.sitting import Sitting
from notifications import languages, timeline
from notifications.models import Contact

RECENT_NAMES = 400
MOST_WORDS_IN_A_NAME = 11  # Twenty characters, and the number that tells two namesakes apart.
STILL_IN_MIND = timedelta(days=1)  # So long after a game, "him" may mean someone from it.


def block(player: Player, other: Player, name: str = "") -> None:
    """`name` is what the player knows them as. By default it is the latest that the two have shared a table under."""
    if player != other:
        name = name or next((each.name for each in company_of(player) if each.player_id == other.pk), str(other))
        Block.objects.get_or_create(
            blocker=player, blocked=other, defaults={"name": name, "created_at": timeline.now()}
        )


def block_seat(player: Player, seat: Seat | FormerSeat) -> str:
    """Returns what the player's list calls them, which is never a deleted account's own name."""
    if isinstance(seat, Seat):
        block(player, seat.person, seat.name)
        return seat.name
    facts = {"name": seat.shown_as, "created_at": timeline.now()}
    for address in seat.former.addresses.all():
        if address.successor:
            block(player, address.successor, seat.shown_as)
        elif not player.blocks.filter(fingerprint=address.fingerprint).exists():
            player.blocks.create(fingerprint=address.fingerprint, **facts)
    return seat.shown_as


def block_and_tell(player: Player, other: Player, name: str, letters: Letters) -> None:
    block(player, other, name)
    shared = player.seats.filter(active=True, table__seats__player=other, table__seats__active=True)
    codes = list(shared.order_by("table_id").values_list("table__code", flat=True))
    letters.answer.say("blocks.blocked", name=name, codes=codes)


def block_named(player: Player, words: str, letters: Letters, table: Table | None = None) -> None:
    seat, _ = known_as(player, words, table)
    letters.answer.table_id = letters.answer.table_id or seat.table_id  # Where a deletion looks for their name.
    if isinstance(seat, Seat):
        block_and_tell(player, seat.person, seat.name, letters)
    else:
        letters.answer.say("blocks.blocked", name=stand_ins.for_reader(block_seat(player, seat)))


def unblock_named(player: Player, name: str, letters: Letters) -> None:
    """Of two namesakes, it is the one who was blocked last."""
    made = list(player.blocks.order_by("-pk"))
    found = next((each for each in made if _goes_by(each.name, name)), None)
    if found is None:
        raise Refused("blocks.not_blocked", count=len(made))
    unblock(found, letters)


def _goes_by(stored: str, typed: str) -> bool:
    return names.same(stored, typed) or names.same(stand_ins.for_reader(stored), typed)


def unblock(made: Block, letters: Letters) -> None:
    """The rows for one person's addresses share their moment of making, and go together."""
    made.blocker.blocks.filter(Q(pk=made.pk) | Q(blocked=None, created_at=made.created_at, name=made.name)).delete()
    letters.answer.say("blocks.unblocked", name=stand_ins.for_reader(made.name))


def listed_for(player: Player) -> list[Block]:
    """One for each person, however many addresses they have left behind."""
    people = {(each.name, each.created_at): each for each in player.blocks.filter(blocked=None)}
    known = list(player.blocks.exclude(blocked=None))
    for each in known:
        people.pop((each.name, each.created_at), None)
    return sorted([*known, *people.values()], key=lambda each: each.name.casefold())


def avoided_by(player_ids: Iterable[int]) -> dict[int, frozenset[int]]:
    """Whom each has blocked or been blocked by. The ids may be a flat `values_list`, which becomes a subquery."""
    ids = player_ids if isinstance(player_ids, QuerySet) else list(player_ids)
    pairs = Block.objects.filter(Q(blocker__in=ids) | Q(blocked__in=ids)).exclude(blocked=None)
    others = defaultdict(set)
    for blocker, blocked in pairs.values_list("blocker", "blocked"):
        others[blocker].add(blocked)
        others[blocked].add(blocker)
    return {each: frozenset(others.get(each, ())) for each in ids}


def are_apart(one: Player, other: Player) -> bool:
    return other.pk in avoided_by([one.pk])[one.pk]


def kept_from(sitting: Sitting) -> set[int]:
    """The players who may not join or watch, because of someone who has a seat."""
    seated = {seat.person.pk for seat in sitting.people}
    return {other for others in avoided_by(seated).values() for other in others} - seated


def blocked_at(sitting: Sitting) -> list[int]:
    """The part of `kept_from` that someone with a seat chose, and so may be shown to."""
    made = Block.objects.filter(blocker__in=[seat.person for seat in sitting.people]).exclude(blocked=None)
    return list(made.values_list("blocked", flat=True))


def require_welcome(sitting: Sitting, player: Player) -> None:
    """The blocker is told why not. The other hears what anyone would of a table that has closed."""
    if player.pk in kept_from(sitting):
        own = player.blocks.filter(blocked__in=[seat.person for seat in sitting.people]).exists()
        raise Refused("blocks.seated_there" if own else "lobby.no_such_table", code=sitting.table.code)


def shuts_out(sitting: Sitting, address: str) -> bool:
    """Whether the address, however it is spelled, belongs to someone who is kept from this table."""
    theirs = Contact.objects.filter(owner__player__in=kept_from(sitting)).values_list("address", flat=True)
    return fingerprint(address) in map(fingerprint, theirs)


def company_of(player: Player, table: Table | None = None) -> list[KnownAs]:
    """Other people's names, the latest first."""
    known = KnownAs.objects.filter(_met_by(player, table)).exclude(player=player)
    return list(known.select_related("player", "table").order_by("-table_id", "-pk")[:RECENT_NAMES])


def known_as(player: Player, words: str, table: Table | None = None) -> tuple[Seat | FormerSeat, str]:
    """The seat that the words begin by naming, and the rest of them."""
    company, parts = _named_seats(player, table), words.split()
    for length in range(min(len(parts), MOST_WORDS_IN_A_NAME), 0, -1):
        typed = " ".join(parts[:length])
        for spelling in dict.fromkeys([typed, typed.rstrip(",.:;!")]):
            if found := next((seat for name, seat in company if names.same(name, spelling)), None):
                return found, " ".join(parts[length:])
    if company and parts and mentions.is_pronoun(parts[0].rstrip(",.:;!"), languages.active()):
        return _only_opponent([seat for _, seat in company]), " ".join(parts[1:])
    raise Refused("blocks.nobody_named")


def _met_by(player: Player, table: Table | None) -> Q:
    """At tables where the player has sat, watched or been invited."""
    met = (
        Q(table__in=KnownAs.objects.filter(player=player).values("table"))
        | Q(table__in=player.seats.values("table"))
        | Q(table__in=player.seats.values("table__rematch"))
        | Q(table__in=player.watched.values("table"))
        | Q(table__in=Invitation.objects.filter(contact__owner__player=player).values("table"))
    )
    return met & Q(table=table) if table else met


def _named_seats(player: Player, table: Table | None) -> list[tuple[str, Seat | FormerSeat]]:
    """The likeliest first. A dropped name still counts, and someone who has left a lobby gets an unsaved seat."""
    company = company_of(player, table)
    seats = Seat.objects.filter(table__in={each.table_id for each in company}, player__isnull=False)
    seated = {(seat.table_id, seat.player_id): seat for seat in seats.select_related("player", "table")}
    named: list[tuple[str, Seat | FormerSeat]] = []
    for known in company:
        left = Seat(table=known.table, player=known.player, name=known.name, active=False)
        named.append((known.name, seated.get((known.table_id, known.player_id), left)))
    for gone in departures.reportable().filter(_met_by(player, table)).select_related("table"):
        named += [(name, gone) for name in (*gone.names, gone.shown_as, stand_ins.for_reader(gone.shown_as))]

    def likelihood(each: tuple[str, Seat | FormerSeat]) -> tuple[bool, int, bool]:
        name, seat = each
        return isinstance(seat, Seat) and seat.active, seat.table_id, seat.pk is not None and seat.name == name

    return sorted(named, key=likelihood, reverse=True)


def _only_opponent(seats: list[Seat | FormerSeat]) -> Seat | FormerSeat:
    """Of those at open tables and at tables that have just closed, or else at the latest."""
    since = timeline.now() - STILL_IN_MIND
    recent = [seat for seat in seats if seat.table.finished_at is None or seat.table.finished_at > since]
    people: dict[object, Seat | FormerSeat] = {}
    for seat in recent or [seat for seat in seats if seat.table_id == seats[0].table_id]:
        people.setdefault(seat.player if isinstance(seat, Seat) else seat.former, seat)
    first, *others = people.values()
    if others:
        shown = [
            seat.name if isinstance(seat, Seat) else stand_ins.for_reader(seat.shown_as) for seat in (first, *others)
        ]
        raise Refused("blocks.which_one", names=shown[:MAX_SEATS])
    return first


def outlast(player: Player, contacts: list[Contact], *, is_deleted: bool) -> None:
    """Before a blocked player gives up these addresses. A deleted account's name is not kept."""
    former = stand_ins.former() if is_deleted else ""
    Block.objects.bulk_create(
        Block(
            blocker_id=each.blocker_id,
            fingerprint=fingerprint(contact.address),
            name=former or each.name,
            created_at=each.created_at,
        )
        for each in Block.objects.filter(blocked=player)
        for contact in contacts
    )
    if is_deleted:
        for each in Block.objects.filter(blocked=player):
            earlier = Block.objects.filter(blocker=each.blocker_id, blocked=None, created_at=each.created_at)
            earlier.filter(name=each.name).update(name=former)


def resume(player: Player, contact: Contact) -> None:
    """For a new account, which takes on the blocks that were waiting for its address."""
    departures.resume(player, contact)
    for waiting in Block.objects.filter(fingerprint=fingerprint(contact.address)):
        _copy(waiting, waiting.blocker_id, player.pk)
        waiting.delete()


def merge(kept: Player, absorbed: Player) -> None:
    FormerAddress.objects.filter(successor=absorbed).update(successor=kept)
    Block.objects.filter(blocker=absorbed, blocked=None).update(blocker=kept)
    for each in Block.objects.filter(blocker=absorbed):
        _copy(each, kept.pk, each.blocked_id)
    for each in Block.objects.filter(blocked=absorbed):
        _copy(each, each.blocker_id, kept.pk)


def _copy(made: Block, blocker_id: int, blocked_id: int | None) -> None:
    if blocker_id != blocked_id:
        facts = {"name": made.name, "created_at": made.created_at}
        Block.objects.get_or_create(blocker_id=blocker_id, blocked_id=blocked_id, defaults=facts)
