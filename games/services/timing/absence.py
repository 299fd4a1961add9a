"""AWAY and BACK: stopping a player's clock for a while, or letting a bot play their seat."""

from dataclasses import replace
from datetime import UTC, datetime, time, timedelta
from zoneinfo import ZoneInfo

from games.commands.vocabulary import Away, AwayBot, AwayFor, AwayUntil
from games.letters import Letters
from games.models import Player, Seat
from games.services import turn_timer
from games.services.refused import Refused
from games.services.sitting import Sitting
from games.services.tables import closing_time, turns
from notifications import limits, timeline

ALLOWANCE = timedelta(days=7)
BACK_BY = time(9)
ANNOUNCEMENTS_A_DAY = 8


def go_away(player: Player, wanted: Away, letters: Letters, table_id: int | None = None) -> None:
    """Applies to the table given, or with none to all of the player's tables."""
    places = _places(player, table_id)
    if isinstance(wanted, AwayBot):
        _leave_to_bot([(sitting, seat) for sitting, seat in places if sitting.table.is_playing], letters)
        return
    if not places:
        raise Refused("absence.no_game")
    now = timeline.now()
    span = _span(wanted, ZoneInfo(player.zone), now)
    for _, seat in places:
        if not timedelta() < span <= allowance_left(seat):
            left = allowance_left(seat).total_seconds()
            raise Refused("absence.too_long", code=seat.table.code, seconds_left=left, days=ALLOWANCE.days)
    _require_not_flooding(player)
    least_left = min(allowance_left(seat) for _, seat in places) - span
    letters.answer.say("absence.away", until=player.local_time(now + span), seconds_left=least_left.total_seconds())
    for sitting, seat in places:
        _set_away(sitting, seat, now + span, letters)
        for other in sitting.listeners(seat):
            letters.to(other).say("absence.told_away", name=seat.name, until=other.person.local_time(now + span))
        closing_time.note_absence(sitting, seat, span, letters)


def come_back(player: Player, letters: Letters, table_id: int | None = None) -> None:
    places = [(sitting, seat) for sitting, seat in _places(player, table_id) if seat.held_by_bot or _unused(seat)]
    if not places:
        raise Refused("absence.not_away")
    letters.answer.say("absence.back")
    for sitting, seat in places:
        letters.bring_up_to_date(seat)
        _set_away(sitting, seat, None, letters)
        sitting.notify_others(letters, seat, "absence.told_back", name=seat.name)


def away_until(seat: Seat) -> datetime | None:
    """None once the time has passed, or the seat is out of play."""
    return seat.away_until if seat.active and _unused(seat) else None


def allowance_left(seat: Seat) -> timedelta:
    """The time away that the seat may still take, including the unused part of a current absence."""
    return ALLOWANCE - seat.away_used + _unused(seat)


def _places(player: Player, table_id: int | None) -> list[tuple[Sitting, Seat]]:
    sittings = (each for each in Sitting.lock_all_of(player) if not each.table.is_practice)
    return [(each, each.seat_of(player)) for each in sittings if table_id in (None, each.table.pk)]


def _span(wanted: AwayFor | AwayUntil, zone: ZoneInfo, now: datetime) -> timedelta:
    if isinstance(wanted, AwayFor):
        return wanted.span
    today = now.astimezone(zone).date()
    day = today + timedelta(days=(wanted.weekday - today.weekday() - 1) % 7 + 1)
    return datetime.combine(day, BACK_BY, zone).astimezone(UTC) - now


def _unused(seat: Seat) -> timedelta:
    return max(seat.away_until - timeline.now(), timedelta()) if seat.away_until else timedelta()


def _set_away(sitting: Sitting, seat: Seat, until: datetime | None, letters: Letters) -> None:
    now = timeline.now()
    change = (until - now if until else timedelta()) - _unused(seat)
    clock = sitting.table.clock.settle(seat.schedule, now) if sitting.is_timing(seat.person) else None
    seat.away_until, seat.away_used, seat.held_by_bot = until, seat.away_used + change, False
    seat.save(update_fields=["away_until", "away_used", "held_by_bot"])
    if clock:
        turn_timer.reschedule(sitting, replace(clock, limit=clock.limit and clock.limit + change), letters)


def _leave_to_bot(places: list[tuple[Sitting, Seat]], letters: Letters) -> None:
    if not places:
        raise Refused("absence.no_game")
    _require_not_flooding(places[0][1].person)
    letters.answer.say("absence.bot_holds")
    for sitting, seat in places:
        if not seat.held_by_bot:
            sitting.notify_others(letters, seat, "absence.told_bot", name=seat.name)
        seat.away_until, seat.away_used, seat.held_by_bot = None, seat.away_used - _unused(seat), True
        seat.save(update_fields=["away_until", "away_used", "held_by_bot"])
        if seat.is_to_move:
            turns.hand_to_bot(sitting, letters)


def _require_not_flooding(player: Player) -> None:
    if not limits.allow(f"away {player.pk}", ANNOUNCEMENTS_A_DAY, timedelta(days=1)):
        raise Refused("absence.too_often")
