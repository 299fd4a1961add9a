"""Points, and a season's standings as frozen values."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from games.leagues.models import Entry, Member, Season

MOST_POINTS = 12
BYE = MOST_POINTS // 2


@dataclass(frozen=True)
class Line:
    member_id: int
    name: str
    status: str
    rank: int
    points: int
    wins: int
    played: int
    by_round: tuple[int | None, ...]  # None for a round that they missed.


@dataclass(frozen=True)
class Standings:
    season: int
    rounds_played: int
    lines: tuple[Line, ...]
    champion: str | None = None


def points_for(place: int, places: Sequence[int]) -> int:
    """By the share of opponents beaten, a tie counting half, so every size of table averages the same."""
    halves = 2 * sum(other > place for other in places) + places.count(place) - 1
    return halves * BYE // (len(places) - 1)


def of(season: Season) -> Standings:
    return _history(season)[-1]


def round_by_round(season: Season) -> tuple[Standings, ...]:
    return _history(season)[1:]


def _history(season: Season) -> tuple[Standings, ...]:
    """Before the first round, and after each. The final gives a champion and no points."""
    played = season.rounds.filter(is_final=False, ended_at__isnull=False).count()
    entries: dict[int, dict[int, Entry]] = defaultdict(dict)
    for entry in Entry.objects.filter(round__season=season, round__number__lte=played).select_related("round"):
        entries[entry.member_id][entry.round.number] = entry
    everyone = Member.objects.filter(league=season.league_id).select_related("player").order_by("pk")
    members = [each for each in everyone if each.pk in entries or (_is_in(each) and not season.ended_at)]
    champion = season.champion.public_name if season.champion else None
    return tuple(
        Standings(season.number, count, _lines(members, entries, count), champion if count == played else None)
        for count in range(played + 1)
    )


def _is_in(member: Member) -> bool:
    return member.is_present and not member.is_banned


def _lines(members: list[Member], entries: dict[int, dict[int, Entry]], rounds: int) -> tuple[Line, ...]:
    own = {each.pk: [entries[each.pk].get(number + 1) for number in range(rounds)] for each in members}
    merit = {
        pk: (sum(each.points or 0 for each in row if each), sum(each.place == 1 for each in row if each))
        for pk, row in own.items()
    }
    order = sorted(merit.values(), reverse=True)
    lines = (
        Line(
            member.pk,
            member.public_name,
            Member.Status.REMOVED if member.is_banned else member.status,
            order.index(merit[member.pk]) + 1,
            *merit[member.pk],
            played=sum(each.fixture_id is not None for each in own[member.pk] if each),
            by_round=tuple(each.points if each else None for each in own[member.pk]),
        )
        for member in members
    )
    return tuple(sorted(lines, key=lambda line: line.rank))
