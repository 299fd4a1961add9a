"""A season's boldest lie. Only finished games are read, and each round's is remembered once the round has ended."""

from dataclasses import dataclass
from itertools import groupby
from operator import itemgetter

from django.core.cache import cache
from django.db.models import Count

from games.engine.ranks import Rank
from games.engine.recap import Recap
from games.engine.records import load_event
from games.leagues.models import Entry, Fixture, Round, Season
from games.models import Table
from games.models.tables import TableEvent

REMEMBERED_SECONDS = 24 * 3600

Found = tuple[tuple[int, bool], int, int, int, str, str]  # Boldness, round, table id, seat, dice and claim.


@dataclass(frozen=True)
class Lie:
    name: str
    dice: Rank
    claim: Rank
    round: int
    slug: str


def boldest_lie(season: Season) -> Lie | None:
    ended = season.rounds.exclude(ended_at=None).order_by("number")
    rounds = {f"boldest-lie:{season.league.slug}:{each.pk}": each for each in ended}
    known = cache.get_many(rounds)
    if unread := {key: each for key, each in rounds.items() if key not in known}:
        found = _search(list(unread.values()))
        fresh = {key: found.get(each.number, ()) for key, each in unread.items()}
        cache.set_many(fresh, REMEMBERED_SECONDS)
        known |= fresh
    if not (lies := [known[key] for key in rounds if known[key]]):
        return None
    _, number, table_id, position, dice, claim = max(lies, key=itemgetter(0))
    # The name is read afresh, since its owner may have changed it or deleted their account.
    told_by = Entry.objects.filter(seat__table=table_id, seat__position=position)
    entry = told_by.select_related("seat__table", "member__player").first()
    if entry is None or entry.seat is None:
        return None
    return Lie(entry.member.public_name, Rank.parse(dice), Rank.parse(claim), number, entry.seat.table.slug)


def _search(rounds: list[Round]) -> dict[int, Found]:
    fixtures = Fixture.objects.filter(round__in=rounds, table__status=Table.Status.FINISHED)
    tables = {
        each.table_id: each for each in fixtures.select_related("table", "round").annotate(size=Count("table__seats"))
    }
    events = TableEvent.objects.filter(table__in=fixtures.values("table")).order_by("table", "number")
    boldest: dict[int, Found] = {}
    for table_id, rows in groupby(events.values_list("table", "record"), itemgetter(0)):
        if (fixture := tables.get(table_id)) is None or fixture.table is None:
            continue
        if lie := Recap.of(fixture.table.rules, fixture.size, (load_event(record) for _, record in rows)).boldest_lie:
            number = fixture.round.number
            found = ((lie.stretch, lie.got_through), number, table_id, lie.seat, str(lie.dice), str(lie.claim))
            boldest[number] = max(boldest.get(number, found), found, key=itemgetter(0))
    return boldest
