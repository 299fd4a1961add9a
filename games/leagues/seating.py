"""Begins a round: who is ready, who sits with whom, and their tables. The caller holds the league and saves it."""

from collections import Counter, defaultdict
from datetime import timedelta
from itertools import combinations
from zoneinfo import ZoneInfo

from django.conf import settings

from games.clock.closing_time import last_moment, on_weekday
from games.engine.rules import MIN_SEATS
from games.leagues import membership, pairing, standings
from games.leagues.models import Entry, League, Member, Season
from games.letters import Letters
from games.services.people import blocks
from games.services.tables import lobby, setup
from notifications import timeline
from notifications.models import Consent

USUAL_LENGTH = timedelta(days=5)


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


def open_round(league: League, season: Season, letters: Letters) -> None:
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
        closes_at = on_weekday(league.ends_on, ZoneInfo(league.zone), now, league.ends_time)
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
        membership.tell(member, letters, "leagues.bye", league=league.name, points=standings.BYE)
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
