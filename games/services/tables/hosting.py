"""Who hosts a table, and what can be done about a player who is slow: a nudge, or a bot in their seat."""

from datetime import timedelta

from games.engine.state import Step
from games.letters import Body, Letters
from games.models import Player, Seat
from games.services import turn_timer
from games.services.people import blocks, speech
from games.services.refused import Refused
from games.services.sitting import Sitting
from games.services.tables import lobby, turns
from notifications import limits, timeline

KICKS_OF_ONE_SEAT = 1, timedelta(days=1)  # So that a host cannot answer each BACK with another KICK.


def hand_over(sitting: Sitting, asker: Seat, name: str, letters: Letters) -> None:
    if not sitting.table.is_lobby:
        require_game(sitting, asker)
    require_host(sitting, asker)
    heir = lobby.seat_meant(sitting, asker, name)
    if heir == asker:
        raise Refused("hosting.already_host", at=asker)
    if not can_host(heir):
        raise Refused("hosting.cannot_host", at=asker, name=heir.name)
    letters.answer_about(asker).say("hosting.handed_over", name=heir.name)
    _make_host(sitting, heir, asker, letters)


def step_down_everywhere(player: Player, letters: Letters) -> None:
    """For an account that is being deleted, once it has left its lobbies and resigned its games."""
    for sitting in Sitting.lock_unfinished_of(player):
        step_down(sitting, sitting.seat_of(player), letters)


def step_down(sitting: Sitting, seat: Seat, letters: Letters) -> None:
    """If this seat is the host's, pass that on. Its player can no longer be reached."""
    others = [other for other in sitting.people if other != seat]
    if seat.is_host and others and not sitting.table.is_finished:
        _make_host(sitting, max(others, key=lambda other: (can_host(other), other.active)), seat, letters)


def can_host(seat: Seat) -> bool:
    return seat.player_id is not None and seat.active and not seat.held_by_bot


def kick(sitting: Sitting, asker: Seat, name: str, letters: Letters) -> None:
    """A lobby loses the seat. In a game a bot holds it, so the player keeps their score and can come back."""
    if sitting.table.is_lobby:
        lobby.kick(sitting, asker, name, letters)
        return
    require_game(sitting, asker)
    require_host(sitting, asker)
    seat = lobby.seat_meant(sitting, asker, name)
    if seat == asker:
        raise Refused("hosting.kick_yourself", at=asker)
    if not can_host(seat):
        raise Refused("hosting.nobody_to_replace", at=asker, name=seat.name, is_out=not seat.active)
    if not is_missing(seat):
        raise Refused("hosting.not_missing", at=asker, name=seat.name)
    turn_timer.require_unpaused(asker)
    if not limits.allow(f"kick {seat.pk}", *KICKS_OF_ONE_SEAT):
        raise Refused("hosting.came_back", at=asker, name=seat.name)
    seat.held_by_bot = True
    seat.save(update_fields=["held_by_bot"])
    letters.answer_about(asker).say("hosting.replaced", name=seat.name)
    for other in sitting.listeners(asker):
        if other == seat:
            letters.to(other).say("hosting.you_are_replaced", host=asker.name)
        else:
            letters.to(other).say("hosting.replaced", name=seat.name)
    if seat.is_to_move:
        turns.hand_to_bot(sitting, letters)


def is_missing(seat: Seat) -> bool:
    """Whether a person's last turn ran out, and they have made no move since."""
    state = seat.table.state
    has_just_rolled = seat.is_to_move and state.step is Step.CLAIM and state.claim is not None
    return can_host(seat) and state.seats[seat.position].timeouts > 0 and not has_just_rolled


def nudge(sitting: Sitting, asker: Seat, letters: Letters) -> None:
    require_game(sitting, asker)
    turn_timer.require_unpaused(asker)
    table, mover = sitting.table, sitting.mover
    if mover == asker:
        raise Refused("hosting.nudge_yourself", at=asker)
    if table.nudged_turn == table.state.turn:
        raise Refused("hosting.already_nudged", name=mover.name)
    is_quiet = mover.schedule.is_quiet(timeline.now())
    if (is_quiet or table.clock_since is None) and speech.is_among_strangers(table):
        raise Refused("hosting.no_nudge", name=mover.name)  # A stranger's hours are their own business.
    if is_quiet:
        raise Refused("hosting.not_about", name=mover.name)
    if table.clock_since is None:
        raise Refused("hosting.not_prompted", name=mover.name)
    table.nudged_turn = table.state.turn
    table.save(update_fields=["nudged_turn"])
    letters.answer_about(asker).say("hosting.nudged", name=mover.name)
    is_muted = mover.person.muted.filter(pk=asker.person.pk).exists()
    if not (is_muted or blocks.are_apart(mover.person, asker.person)):  # As with table talk, the muted are not told.
        letters.to(mover).say("hosting.nudge", name=asker.name).prompt(mover)


def require_game(sitting: Sitting, asker: Seat) -> None:
    table = sitting.table
    if table.is_practice:
        raise Refused("hosting.practice", at=asker)
    turns.require_playing(table, asker)


def require_hosted(sitting: Sitting, asker: Seat) -> None:
    """Neither strangers from the pool nor a league's table have a host."""
    if sitting.table.is_matched or sitting.table.is_in_league:
        raise Refused("matchmaking.no_host", at=asker)


def require_host(sitting: Sitting, asker: Seat) -> None:
    require_hosted(sitting, asker)
    if not asker.is_host:
        host = sitting.host.name if sitting.host else ""
        raise Refused("hosting.host_only", at=asker, host=host)


def require_no_strike_looming(sitting: Sitting, asker: Seat) -> None:
    """Stopping the game must not undo a timeout that is due, nor put off the asker's own."""
    clock, mover, now = sitting.table.clock, sitting.mover, timeline.now()
    if sitting.table.is_paused:
        return
    deadline = clock.deadline(mover.schedule, now)
    if deadline <= now:
        raise Refused("hosting.time_is_up", name=None if mover == asker else mover.name)
    if mover == asker and mover.schedule.waking_between(now, deadline) <= clock.last_call:
        raise Refused("hosting.move_first", at=asker)


def _make_host(sitting: Sitting, heir: Seat, former: Seat, letters: Letters) -> None:
    table = sitting.table
    table.host, table.finish_by = heir.player, None  # A proposal to finish goes with the host who made it.
    table.save(update_fields=["host", "finish_by"])
    letters.to(heir).say("hosting.you_are_host", code=table.code, in_lobby=table.is_lobby)
    if table.is_lobby:
        letters.to(heir).include(Body.GUIDE)
    for other in sitting.listeners(former):
        if other != heir:
            letters.to(other).say("hosting.handed_over", name=heir.name)
