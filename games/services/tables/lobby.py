"""A table before its game begins."""

from datetime import timedelta

from django.conf import settings

from games.bots.levels import Level
from games.commands.vocabulary import New
from games.engine.moves import Resign
from games.engine.rules import MIN_SEATS
from games.letters import Body, Letters
from games.models import Player, Seat, Table, Timer
from games.services import timers
from games.services.people import blocks, names, players, speech
from games.services.refused import Refused
from games.services.sitting import Sitting
from games.services.tables import closing_time, forecast, options, setup, turns
from notifications import timeline

EXPIRES_AFTER = timedelta(days=3)
REMINDS_BEFORE = timedelta(days=1)
SHORTEST_GATHERING, LONGEST_GATHERING = timedelta(minutes=10), timedelta(hours=4)


def open_table(host: Player, wanted: New, letters: Letters) -> Sitting:
    players.require_admitted(host)
    setup.require_room_for_another_table(host)
    options.check_ending(wanted)
    sitting = setup.new_table(host, options.house_rules(wanted), options.turn_length(wanted))
    options.apply_ending(sitting.table, wanted)
    seat = setup.seat_person(sitting, host, letters)
    keep_open(sitting)
    by_email = letters.contact is not None and letters.contact.via.threads
    letters.answer.say("lobby.opened", url=sitting.table.url, by_email=by_email, **describe(sitting))
    enclose_invitation(sitting, seat, letters)
    return sitting


def enclose_invitation(sitting: Sitting, inviter: Seat, letters: Letters) -> None:
    """Give them an invitation that they can forward whole."""
    table, name = sitting.table, inviter.name if inviter.person.name else ""
    letters.enclose(table, "invitations.to_forward", inviter=name, code=table.code, url=table.url)


def lock_by_code(code: str) -> Sitting:
    table = Table.objects.select_for_update(no_key=True).filter(code=code, finished_at__isnull=True).first()
    if table is None or table.is_practice:
        raise Refused("lobby.no_such_table", code=code)
    return Sitting.of(table)


def join(sitting: Sitting, player: Player, typed_name: str, letters: Letters) -> None:
    table = sitting.table
    if seated := sitting.seat_if_any(player):
        raise Refused("lobby.already_seated", at=seated, code=table.code, invited=_awaited_names(sitting))
    blocks.require_welcome(sitting, player)
    if not table.is_lobby:
        raise Refused("lobby.too_late", code=table.code)
    if player.pk in table.barred:
        raise Refused("lobby.barred", code=table.code)
    setup.require_room_for_another_table(player)
    had_name = bool(player.name)
    seat = setup.seat_person(
        sitting, player, letters, names.checked_for(player, typed_name, [table]) if typed_name else ""
    )
    if player.name and not had_name:
        names.replace_stand_ins(player, letters)
    start_in_hosts_zone(sitting, seat, letters)
    is_first_guest = len(sitting.people) == MIN_SEATS
    if not is_first_guest:
        _announce_later(sitting, seat)
    keep_open(sitting)
    if start_if_complete(sitting, letters):
        return
    host = host_of(sitting)
    facts = describe(sitting)
    letters.answer.say("lobby.seated", names=sitting.names, host=host.name, url=table.url, **facts)
    if is_first_guest:
        letters.to(host).say("lobby.joined", name=seat.name, seats=len(sitting.seats), **facts)


def start_in_hosts_zone(sitting: Sitting, seat: Seat, letters: Letters) -> None:
    """For someone whose zone is only the server's, since a mailbox gives no clue. It is still a guess afterwards."""
    player, host = seat.person, sitting.table.host
    if not player.zone_is_guess or player.zone != settings.MIA_TIME_ZONE or host is None or host.zone == player.zone:
        return
    if speech.is_among_strangers(sitting.table):  # It would tell them where the host lives.
        return
    # Joining one table must not move their nights and deadlines at another.
    if all(each.is_email for each in player.contacts()) and all(each.table.is_practice for each in seat.elsewhere):
        player.zone = host.zone
        player.save(update_fields=["zone"])
        (letters.answer if letters.sender == player else letters.to(seat)).add_postscript(
            "welcome.zone", zone=player.zone, by_text=False
        )


def add_bot(sitting: Sitting, asker: Seat, level: Level | None, letters: Letters) -> None:
    require_host(sitting, asker)
    bot = setup.seat_bot(sitting, level or Level.STEADY)
    keep_open(sitting)
    facts = {"name": bot.name, "level": bot.bot, "seats": len(sitting.seats)} | describe(sitting)
    letters.answer_about(asker).say("lobby.bot_joined", **facts)


def begin(sitting: Sitting, asker: Seat, letters: Letters) -> None:
    require_host(sitting, asker)
    if len(sitting.seats) < MIN_SEATS:
        raise Refused("lobby.alone", at=asker)
    start(sitting, letters)


def start_if_complete(sitting: Sitting, letters: Letters) -> bool:
    """A rematch starts by itself once everyone from the last game who can come is in."""
    if sitting.table.rematch_of_id is None or len(sitting.seats) < MIN_SEATS:
        return False
    if {seat.player_id for seat in awaited(sitting)} - blocks.kept_from(sitting):
        return False
    start(sitting, letters)
    return True


def awaited(sitting: Sitting) -> list[Seat]:
    """Whom a rematch's lobby is waiting for, by their seats at the last game."""
    table = sitting.table
    if table.rematch_of_id is None or not table.is_lobby:
        return []
    settled = [*table.barred, *blocks.blocked_at(sitting), *(seat.player_id for seat in sitting.people)]
    played = Seat.objects.filter(table=table.rematch_of_id, player__isnull=False, declined_rematch=False)
    return list(played.filter(player__banned_at=None).exclude(player__in=settled).order_by("position"))


def kick(sitting: Sitting, asker: Seat, name: str, letters: Letters) -> None:
    require_host(sitting, asker)
    seat = seat_meant(sitting, asker, name)
    if seat == asker:
        raise Refused("lobby.kick_yourself", at=asker)
    if seat.player:
        sitting.table.barred.append(seat.player.pk)
        letters.to_contact(seat.player.preferred_contact).say("lobby.kicked", code=sitting.table.code)
    setup.unseat(sitting, seat)
    keep_open(sitting)
    letters.answer_about(asker).say("lobby.removed", name=seat.name).include(Body.GUIDE)


def leave(sitting: Sitting, seat: Seat, letters: Letters) -> None:
    table, was_host = sitting.table, seat.is_host
    setup.unseat(sitting, seat)
    letters.answer.say("lobby.left", code=table.code, closed=not sitting.people)
    if not sitting.people:
        sitting.finish()
        table.save()
        return
    if was_host:
        table.host = sitting.people[0].player
    keep_open(sitting)
    letters.to(host_of(sitting)).say("lobby.someone_left", name=seat.name, was_host=was_host).include(Body.GUIDE)


def expire(sitting: Sitting, letters: Letters) -> None:
    sitting.finish()
    sitting.table.save()
    for seat in sitting.people:
        letters.to(seat).say("lobby.expired", code=sitting.table.code, days=EXPIRES_AFTER.days)


def keep_open(sitting: Sitting) -> None:
    table = sitting.table
    table.due_at = timeline.now() + EXPIRES_AFTER
    table.save()
    if not any(seat.is_unannounced for seat in sitting.seats):  # Otherwise the timer is for that news first.
        timers.set_for(table, Timer.Kind.LOBBY_NEWS, table.due_at - REMINDS_BEFORE)


def describe(sitting: Sitting, *, with_forecast: bool = True) -> dict[str, object]:
    """The facts that the `lobby` wording needs of a table."""
    table = sitting.table
    return {
        "table": {
            "code": table.code,
            "strikes": table.strikes,
            "turn_seconds": table.turn_length.total_seconds(),
            "house_rules": table.rules.switched_on,
            **closing_time.as_asked(table),
            **(forecast.facts(sitting) if with_forecast else {}),
            "invited": _awaited_names(sitting),
        }
    }


def resign(sitting: Sitting, seat: Seat, letters: Letters) -> None:
    """Leave a lobby, or give up a game."""
    if sitting.table.is_lobby:
        leave(sitting, seat, letters)
    else:
        turns.move(sitting, seat, Resign(), letters)


def seat_meant(sitting: Sitting, asker: Seat, name: str) -> Seat:
    seat = names.seat_named(sitting, name)
    if seat is None:
        raise Refused("lobby.nobody_named", at=asker, names=sitting.names)
    return seat


def host_of(sitting: Sitting) -> Seat:
    return next(seat for seat in sitting.people if seat.is_host)


def _awaited_names(sitting: Sitting) -> list[str]:
    return [seat.name for seat in awaited(sitting)]


def _announce_later(sitting: Sitting, seat: Seat) -> None:
    """The wait grows with the lobby's age, so that a table which fills slowly still sends its host few messages."""
    table, now = sitting.table, timeline.now()
    if not any(other.is_unannounced for other in sitting.seats):
        wait = min(max(now - table.created_at, SHORTEST_GATHERING), LONGEST_GATHERING, table.turn_length)
        timers.set_for(table, Timer.Kind.LOBBY_NEWS, now + wait)
    seat.is_unannounced = True
    seat.save(update_fields=["is_unannounced"])


def start(sitting: Sitting, letters: Letters) -> None:
    for seat in sitting.people:
        letters.to(seat).include(Body.NEWS)
    timers.clear(sitting.table, Timer.Kind.LOBBY_NEWS)
    closing_time.fix(sitting, letters)
    turns.begin(sitting, letters)


def require_host(sitting: Sitting, asker: Seat) -> None:
    if not sitting.table.is_lobby:
        raise Refused("lobby.already_begun" if sitting.table.is_playing else "moves.game_over", at=asker)
    if not asker.is_host:
        raise Refused("lobby.host_only", at=asker)
