"""A move by message plays only as the answer to a prompt, at the one table that it can be meant for."""

from datetime import timedelta

from django.db.models import Q

from games.commands.notation import write
from games.conversation.request import Request
from games.engine.moves import Claim, Play, Resign
from games.letters import Body
from games.models import Seat
from games.services import leaving, turns
from games.services.refused import Refused
from notifications import timeline

LATE_ANSWERS_COME_WITHIN = timedelta(days=1)


def play(request: Request, move: Play) -> None:
    sitting, seat = request.lock(request.named_seat or request.thread_seat or _seat_awaiting(request, move))
    if seat.is_to_move and not _answers_prompt(request, seat):
        reason = "moves.too_early" if request.received.contact.by_text else "moves.old_email"
        request.post.to(seat).say(reason).prompt(seat)
    else:
        turns.move(sitting, seat, move, request.post)


def resign(request: Request) -> None:
    # A reply to a finished table's email must not give up some other game.
    sitting, seat = request.lock(request.named_seat or request.thread_seat or request.choose("RESIGN"))
    leaving.resign(sitting, seat, request.post)


def answer_unproven(request: Request) -> None:
    """Mail to the public address plays nothing, but its answer can be replied to."""
    is_move = isinstance(request.reading.command, Play)
    answer = request.post.answer.say("moves.no_token" if is_move else "hints.unreadable")
    seat = request.likeliest_seat
    if seat:
        request.post.answer_about(seat)
    if seat and seat.is_to_move and is_move:
        answer.prompt(seat)
    else:
        answer.include(Body.GUIDE)


def as_typed(move: Play | Resign) -> str:
    return move.rank.digits if isinstance(move, Claim) else write(move).replace("-", "")


def _answers_prompt(request: Request, seat: Seat) -> bool:
    table, received = seat.table, request.received
    if received.contact.by_text:
        return table.shown_at is not None and table.shown_at <= received.message.received_at
    return received.token is not None and (received.token.topic, received.token.turn) == (table.topic, table.state.turn)


def _seat_awaiting(request: Request, move: Play) -> Seat | None:
    unpaused = [seat for seat in request.active_seats if not seat.paused]
    waiting = [seat for seat in unpaused if seat.is_to_move]
    if len(waiting) > 1:
        raise Refused("tables.two_waiting", codes=[seat.table.code for seat in waiting], example=as_typed(move))
    if waiting:
        _refuse_if_late_for_another(request, waiting[0], move)
        return waiting[0]
    if paused := [seat for seat in request.active_seats if seat.paused]:
        raise Refused("practice.paused", at=unpaused[0] if unpaused else None, code=paused[0].table.code)
    if len(unpaused) > 1:
        raise Refused("tables.none_waiting", codes=[seat.table.code for seat in unpaused])
    return unpaused[0] if unpaused else None


def _refuse_if_late_for_another(request: Request, waiting: Seat, move: Play) -> None:
    recent = Q(missed_at__gte=timeline.now() - LATE_ANSWERS_COME_WITHIN)
    missed = request.player.seats.filter(recent).exclude(pk=waiting.pk)
    if codes := list(missed.values_list("table__code", flat=True)):
        missed.update(missed_at=None)  # Now they know, and their next move is taken at its word.
        raise Refused("tables.maybe_late", at=waiting, missed=codes, code=waiting.table.code, example=as_typed(move))
