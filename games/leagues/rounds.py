"""Runs seasons: seats a round when it is due, and scores it once its last table has finished.

Both are found by looking each tick. So a crash loses nothing, and a game's last move takes no league's lock.
"""

import logging
from collections import Counter, defaultdict
from datetime import UTC, datetime, timedelta
from itertools import combinations
from zoneinfo import ZoneInfo

from django.conf import settings
from django.db import InterfaceError, OperationalError, transaction
from django.db.models import Min, Q

from games.clock.closing_time import evening_of, last_moment
from games.engine.events import Called, Claimed, TimedOut
from games.engine.rules import MIN_SEATS
from games.leagues import pairing, standings
from games.leagues.models import WEEK, Entry, Fixture, League, Member, Round, Season
from games.letters import Letters
from games.models import Result, Seat
from games.services.people import blocks
from games.services.tables import lobby, setup
from games.services.timing import heartbeat
from notifications import timeline
from notifications.models import Consent, Contact
from notifications.outbox import alerts

log = logging.getLogger(__name__)

USUAL_LENGTH = timedelta(days=5)


def run() -> bool:
    """Says whether anything changed, in which case another step may be due."""
    if not heartbeat.is_steady():
        return False
    due = League.objects.filter(Q(next_round_at__lte=timeline.now()) | Q(pk__in=_played_out()))
    changed = False
    for league_id in list(due.values_list("pk", flat=True)):
        try:
            changed |= _step(league_id)
        except (OperationalError, InterfaceError):
            raise
        except Exception as error:
            log.exception("League %d broke.", league_id)
            alerts.raise_alert("clock", type(error).__name__)
    return changed


def next_due() -> datetime | None:
    return timeline.now() if _played_out() else League.objects.aggregate(at=Min("next_round_at"))["at"]


def ready(league: League) -> list[Member]:
    """Who would be seated now."""
    members = league.members.filter(
        status=Member.Status.PLAYING,
        skips_next=False,
        player__banned_at=None,
        player__preferred_contact__consent=Consent.GIVEN,
        player__preferred_contact__channel__in=list(settings.MIA_SENDERS),
    )
    return list(members.select_related("player__preferred_contact"))


def _played_out() -> list[int]:
    playing = Fixture.objects.filter(round__ended_at=None, table__isnull=False, table__finished_at=None)
    over = Round.objects.filter(ended_at=None).exclude(pk__in=playing.values("round"))
    return list(over.values_list("season__league", flat=True))


@transaction.atomic
def _step(league_id: int) -> bool:
    league = League.objects.select_for_update(no_key=True, skip_locked=True).filter(pk=league_id).first()
    if league is None:
        return False
    # A member's own message takes their contact and then the league, so here we wait for nobody.
    contacts = Contact.objects.filter(owner__player__in=league.members.values("player"))
    held = contacts.select_for_update(no_key=True, skip_locked=True, of=["self"]).values_list("pk", flat=True)
    if len(held) < contacts.count():
        return False
    season, letters = league.season, Letters()
    if league.pk in _played_out():
        _score(league, season, season.rounds.get(ended_at=None), letters)
    elif league.next_round_at and league.next_round_at <= timeline.now():
        _open(league, season, letters)
    else:
        return False
    league.save()
    letters.send()
    return True


def _open(league: League, season: Season, letters: Letters) -> None:
    now, number, league.next_round_at = timeline.now(), season.rounds.count() + 1, None
    members, is_final = {each.pk: each for each in ready(league)}, number > league.rounds
    lines = {line.member_id: line for line in standings.of(season).lines if line.member_id in members}
    tables = _tables(season, [members[pk] for pk in lines], is_final=is_final)
    if not tables and number == 1:
        if league.organiser:
            letters.to_contact(league.organiser.preferred_contact).say("leagues.too_few", code=league.code)
        return
    season.began_at = season.began_at or now
    season.save()
    closes_at = now + (league.ends_after or USUAL_LENGTH)
    if league.ends_on is not None:
        closes_at = evening_of(league.ends_on, ZoneInfo(league.zone), now)
    times = {"began_at": now, "closes_at": closes_at, "last_moment": last_moment(now, closes_at)}
    this = season.rounds.create(number=number, is_final=is_final, **times)
    for group in tables:
        sitting = setup.new_table(None, league.rules, league.turn_length)
        table = sitting.table
        table.ends_after, table.last_moment = closes_at - now, this.last_moment
        fixture = this.fixtures.create(table=table)
        for member in map(members.pop, group):
            assert member.player is not None
            seat = setup.seat_latecomer(sitting, member.player, letters, member.name if member.player.name else "")
            this.entries.create(member=member, fixture=fixture, seat=seat)
        for seat, pk in zip(sitting.seats, group, strict=True):
            letters.to(seat).say(
                "leagues.seated",
                league=league.name,
                number=None if is_final else number,
                names=[other.name for other in sitting.seats if other != seat],
                url=table.url,
                rank=lines[pk].rank if number > 1 else None,
                points=lines[pk].points,
            )
        lobby.start(sitting, letters)
    for member in () if is_final else members.values():
        this.entries.create(member=member)
        _tell(member, letters, "leagues.bye", league=league.name, points=standings.BYE)
    league.members.update(skips_next=False)


def _tables(season: Season, ranked: list[Member], *, is_final: bool) -> list[list[int]]:
    by_player = {each.player_id: each.pk for each in ranked if each.player_id}
    blocked = {
        frozenset((by_player[one], by_player[other]))
        for one, others in blocks.avoided_by(list(by_player)).items()
        for other in others & by_player.keys()
    }
    if is_final:
        leaders: list[int] = []
        for member in ranked:
            if pairing.fits(member.pk, leaders, blocked):
                leaders.append(member.pk)
        return [leaders] if len(leaders) >= MIN_SEATS else []
    earlier = defaultdict(list)
    seated = Entry.objects.filter(round__season=season, fixture__isnull=False)
    for fixture_id, member_id in seated.values_list("fixture", "member"):
        earlier[fixture_id].append(member_id)
    met = Counter(frozenset(both) for group in earlier.values() for both in combinations(group, 2))
    return pairing.pair([each.pk for each in ranked], met, blocked)


def _score(league: League, season: Season, this: Round, letters: Letters) -> None:
    now, entries = timeline.now(), list(this.entries.select_related("member__player", "seat__table").order_by("pk"))
    seats = [each.seat_id for each in entries if each.seat_id]
    places = dict(Result.objects.filter(seat__in=seats).values_list("seat", "place"))
    for entry in entries:
        entry.place = places.get(entry.seat_id or 0)
    for entry in entries:
        field = [each.place for each in entries if each.place and each.fixture_id == entry.fixture_id]
        entry.points = standings.points_for(entry.place, field) if entry.place and field[1:] else standings.BYE
        if entry.seat and entry.member.status == Member.Status.PLAYING and _was_silent(entry.seat):
            league.members.filter(pk=entry.member_id).update(status=Member.Status.SILENT)
            _tell(entry.member, letters, "leagues.left_out", league=league.name, code=league.code)
    Entry.objects.bulk_update(entries, ["place", "points"])
    this.ended_at = now
    this.save()
    if this.is_final:
        # Finalists were entered best first, so the standings settle a shared first place.
        winners = (each.member for each in entries if each.place == 1)
        _crown(league, season, next((each.pk for each in winners if _may_be_champion(each)), None), letters)
    elif league.is_weekly:
        assert season.began_at is not None
        # Counted on the organiser's wall clock, so the hour holds when summer time begins.
        on_the_day = season.began_at.astimezone(ZoneInfo(league.zone)) + WEEK * this.number
        league.next_round_at = max(on_the_day.astimezone(UTC), now)
    else:
        league.next_round_at = now


def _was_silent(seat: Seat) -> bool:
    """They let a turn run out, and made no move of their own before it."""
    for event in seat.table.history():
        if isinstance(event, Called) and event.seat == seat.position:
            return False
        if isinstance(event, Claimed | TimedOut) and event.seat == seat.position:
            return isinstance(event, TimedOut) and seat.table.state.seats[seat.position].timeouts > 0
    return False


def _may_be_champion(member: Member) -> bool:
    return member.status != Member.Status.REMOVED and not member.is_banned


def _crown(league: League, season: Season, winner_id: int | None, letters: Letters) -> None:
    """With no final to decide it, the leader is champion."""
    leaders = (line.member_id for line in standings.of(season).lines if line.status in Member.PRESENT)
    season.champion_id, season.ended_at = winner_id or next(leaders, None), timeline.now()
    season.save()
    champion = league.members.filter(pk=season.champion_id or 0).first()
    facts = {"league": league.name, "name": champion and champion.public_name, "url": league.url}
    for member in league.members.filter(status=Member.Status.PLAYING).exclude(player=league.organiser):
        _tell(member, letters, "leagues.champion", **facts)
    if league.organiser and not league.organiser.banned_at:
        letters.to_contact(league.organiser.preferred_contact).say("leagues.champion", code=league.code, **facts)


def _tell(member: Member, letters: Letters, name: str, /, **facts: object) -> None:
    if member.player and not member.player.banned_at:
        letters.to_contact(member.player.preferred_contact).say(name, **facts)
