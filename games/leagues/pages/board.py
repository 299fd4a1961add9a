"""What one visitor may see of a league, read in a number of queries that does not grow with its members."""

from collections import defaultdict
from dataclasses import dataclass
from hashlib import sha256

from django.utils.translation import gettext, ngettext

from games.leagues import organising, standings
from games.leagues.models import Entry, League, Member, Round, Season
from games.leagues.pages.boldest_lie import Lie, boldest_lie
from games.leagues.pages.chart import Chart, chart_of
from games.models import Player, Seat
from games.pages.table.shown import Moment
from notifications import timeline
from notifications.wording import phrase

ROUNDS_SHOWN = 6


@dataclass(frozen=True)
class Line:
    pk: int
    name: str
    rank: int
    points: int
    wins: int
    games: int
    recent: tuple[int | None, ...]
    is_you: bool
    is_champion: bool
    has_left: bool
    is_resting: bool  # Shown only to the organiser.


@dataclass(frozen=True)
class Place:
    name: str
    strikes: int
    has_won: bool


@dataclass(frozen=True)
class TableCard:
    slug: str
    number: int
    strikes: int
    seats: list[Place]
    is_final: bool
    is_finished: bool
    is_yours: bool


@dataclass(frozen=True)
class RoundBoard:
    """The latest round's tables, which the page fetches again while it is played."""

    slug: str
    round: int
    is_live: bool
    is_seating: bool  # A round is due, and the next tick will make its tables.
    tables: list[TableCard]

    @classmethod
    def of(cls, league: League, latest: Round | None, viewer: Player | None) -> "RoundBoard":
        is_seating = league.next_round_at is not None and league.next_round_at <= timeline.now()
        if latest is None:
            return cls(league.slug, 0, False, is_seating, [])
        seats_at: dict[int, list[tuple[Seat, str]]] = defaultdict(list)
        entries = Entry.objects.filter(round=latest).select_related("seat__table", "member__player")
        for entry in entries.order_by("fixture", "seat__position"):
            if entry.seat and entry.seat.table.has_begun:
                seats_at[entry.seat.table_id].append((entry.seat, entry.member.public_name))
        cards = [_card(number, seats, latest, viewer) for number, seats in enumerate(seats_at.values(), 1)]
        cards.sort(key=lambda card: not card.is_yours)
        return cls(league.slug, latest.number, not latest.ended_at, is_seating, cards)

    @property
    def version(self) -> str:
        return sha256(repr(self).encode()).hexdigest()[:16]


@dataclass(frozen=True)
class Board(RoundBoard):
    name: str
    summary: str
    terms: str
    season: int
    stage: str
    is_over: bool
    is_closed: bool
    champion: str | None
    earlier_champions: list[tuple[int, str]]  # By season, latest first.
    next_at: Moment | None
    closes_at: Moment | None  # Of the round that is being played.
    lines: list[Line]
    recent_rounds: range
    chart: Chart | None
    lie: Lie | None
    code: str  # Empty for a visitor who does not know it: the link is for sharing, and the code lets people in.
    zone: str
    is_signed_in: bool
    is_organiser: bool
    is_member: bool
    is_resting: bool

    @property
    def can_join(self) -> bool:
        return bool(self.code) and self.is_signed_in and not self.is_member

    @property
    def is_between_seasons(self) -> bool:
        return self.is_over or not (self.round or self.is_seating)

    @property
    def others(self) -> list[Line]:
        return sorted((line for line in self.lines if not (line.is_you or line.has_left)), key=lambda line: line.name)


def board_of(league: League, viewer: Player | None, typed_code: str = "") -> Board:
    season = league.season
    latest, scores = latest_round(season), standings.of(season)
    own = league.members.filter(player=viewer).first() if viewer else None
    is_organiser = viewer is not None and viewer.pk == league.organiser_id
    lines = [
        Line(
            pk=line.member_id,
            name=line.name,
            rank=line.rank,
            points=line.points,
            wins=line.wins,
            games=line.played,
            recent=line.by_round[-ROUNDS_SHOWN:],
            is_you=own is not None and own.pk == line.member_id,
            is_champion=season.champion_id == line.member_id,
            has_left=line.status not in Member.PRESENT,
            is_resting=is_organiser and line.is_resting,
        )
        for line in scores.lines
    ]
    runners = [
        (line.name, line.is_you, [points or 0 for points in scored.by_round])
        for line, scored in zip(lines, scores.lines, strict=True)
    ]
    scored_rounds = len(runners[0][2]) if runners else 0
    return Board(
        **vars(RoundBoard.of(league, latest, viewer)),
        name=league.name,
        summary=_summary(league, season, latest, scores),
        terms=phrase("leagues.terms", **organising.describe(league)).for_page,
        is_closed=league.closed_at is not None,
        season=season.number,
        stage=stage_of(season, latest),
        is_over=season.ended_at is not None,
        champion=scores.champion,
        earlier_champions=_earlier_champions(season),
        next_at=Moment.of(league.next_round_at, viewer),
        closes_at=Moment.of(latest.closes_at if latest and not latest.ended_at else None, viewer),
        lines=lines,
        recent_rounds=range(1, scored_rounds + 1)[-ROUNDS_SHOWN:],
        chart=chart_of(runners, max(league.rounds, scored_rounds)),
        lie=boldest_lie(season),
        code=league.code if not league.closed_at and knows_the_code(league, viewer, own, typed_code) else "",
        zone=viewer.zone if viewer else "",
        is_signed_in=viewer is not None,
        is_organiser=is_organiser,
        is_member=own is not None and own.is_present,
        is_resting=own is not None and own.is_resting,
    )


def knows_the_code(league: League, viewer: Player | None, own: Member | None, typed: str) -> bool:
    if typed == league.code or (own is not None and own.status != Member.Status.REMOVED):
        return True
    if viewer is None or own is not None:
        return False
    return viewer.pk == league.organiser_id or league.invitations.filter(contact__owner__player=viewer).exists()


def latest_round(season: Season) -> Round | None:
    return season.rounds.order_by("number").last()


def stage_of(season: Season, latest: Round | None) -> str:
    return f"{season.number}-{latest.number if latest else 0}{'-over' if season.ended_at else ''}"


def _earlier_champions(season: Season) -> list[tuple[int, str]]:
    earlier = Season.objects.filter(league=season.league_id, number__lt=season.number).order_by("-number")
    return [
        (each.number, each.champion.public_name) for each in earlier.select_related("champion__player") if each.champion
    ]


def _card(number: int, seats: list[tuple[Seat, str]], played_in: Round, viewer: Player | None) -> TableCard:
    table = seats[0][0].table
    state = table.state
    places = [Place(name, state.seats[seat.position].strikes, state.winner == seat.position) for seat, name in seats]
    is_yours = viewer is not None and any(seat.player_id == viewer.pk for seat, _ in seats)
    return TableCard(table.slug, number, table.strikes, places, played_in.is_final, table.is_finished, is_yours)


def _summary(league: League, season: Season, latest: Round | None, scores: standings.Standings) -> str:
    if scores.champion:
        return gettext("%(name)s is the champion.") % {"name": scores.champion}
    if league.closed_at:
        return gettext("This league is closed.")
    if season.ended_at:
        return gettext("The season ended with no champion.")
    if latest is None:
        count = sum(line.status in Member.PRESENT for line in scores.lines)
        words = ngettext(
            "%(count)d member, and not a lie told yet.", "%(count)d members, and not a lie told yet.", count
        )
        return words % {"count": count}
    if latest.is_final:
        return gettext("The leaders are at the final table.")
    facts = {"number": latest.number, "rounds": league.rounds}
    leaders = [line.name for line in scores.lines if line.rank == 1 and line.points]
    if len(leaders) == 1:
        return gettext("Round %(number)d of %(rounds)d, and %(name)s leads.") % (facts | {"name": leaders[0]})
    return gettext("Round %(number)d of %(rounds)d, and it is anyone's season.") % facts
