"""Ends a round: its points, who fell silent, and what comes next. The caller holds the league and saves it."""

from datetime import UTC
from zoneinfo import ZoneInfo

from games.engine.events import Called, Claimed, TimedOut
from games.leagues import membership, standings
from games.leagues.models import WEEK, Entry, League, Member, Round, Season
from games.letters import Letters
from games.models import Result, Seat
from notifications import timeline


def end_round(league: League, season: Season, this: Round, letters: Letters) -> None:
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
            membership.tell(entry.member, letters, "leagues.left_out", league=league.name, code=league.code)
    Entry.objects.bulk_update(entries, ["place", "points"])
    this.ended_at = now
    this.save()
    if this.is_final:
        # Finalists were entered best first, so the standings settle a shared first place.
        winners = (each.member for each in entries if each.place == 1)
        _end_season(league, season, next((each.pk for each in winners if _may_be_champion(each)), None), letters)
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


def _end_season(league: League, season: Season, winner_id: int | None, letters: Letters) -> None:
    """With no final to decide it, the leader is champion."""
    leaders = (line.member_id for line in standings.of(season).lines if line.status in Member.PRESENT)
    season.champion_id, season.ended_at = winner_id or next(leaders, None), timeline.now()
    season.save()
    champion = league.members.filter(pk=season.champion_id or 0).first()
    facts = {"league": league.name, "name": champion and champion.public_name, "url": league.url}
    for member in league.members.filter(status=Member.Status.PLAYING).exclude(player=league.organiser):
        membership.tell(member, letters, "leagues.champion", **facts)
    if league.organiser and not league.organiser.banned_at:
        letters.to_contact(league.organiser.preferred_contact).say("leagues.champion", code=league.code, **facts)
