"""Points, and a season's standings as frozen values."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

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
    is_resting: bool = False


@dataclass(frozen=True)
class Standings:
    season: int
    rounds_played: int
    lines: tuple[Line, ...]
    champion: str | None = None


class _Score(NamedTuple):
    """The columns of an entry that the standings need."""

    points: int | None
    place: int | None
    fixture_id: int | None


def points_for(place: int, places: Sequence[int]) -> int:
    """By the share of opponents beaten, a tie counting half, so every size of table averages the same."""
    halves = 2 * sum(other > place for other in places) + places.count(place) - 1
    return halves * BYE // (len(places) - 1)


def of(season: Season) -> Standings:
    played = season.rounds.filter(is_final=False, ended_at__isnull=False).count()  # The final gives no points.
    entries: dict[int, dict[int, _Score]] = defaultdict(dict)
    scored = Entry.objects.filter(round__season=season, round__number__lte=played)
    for member_id, number, *score in scored.values_list("member", "round__number", *_Score._fields):
        entries[member_id][number] = _Score._make(score)
    everyone = Member.objects.filter(league=season.league_id).select_related("player").order_by("pk")
    members = [each for each in everyone if each.pk in entries or (_is_in(each) and not season.ended_at)]
    champion = season.champion.public_name if season.champion else None
    return Standings(season.number, played, _lines(members, entries, played), champion)


def _is_in(member: Member) -> bool:
    return member.is_present and not member.is_banned


def _lines(members: list[Member], entries: dict[int, dict[int, _Score]], rounds: int) -> tuple[Line, ...]:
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
            is_resting=member.is_present and member.is_resting,
        )
        for member in members
    )
    return tuple(sorted(lines, key=lambda line: line.rank))
