"""A move by message plays only as the answer to a prompt, at the one table that it can be meant for."""

from datetime import timedelta

from games.commands.notation import write
from games.commands.vocabulary import Command, Word
from games.conversation.incoming import Incoming
from games.engine.moves import Claim, Play, Resign
from games.engine.play import refuse
from games.engine.ranks import MIA
from games.models import Seat
from games.models.seats import missed_seats_of
from games.services.refused import Refused
from games.services.tables import lobby, turns
from notifications import inbox, timeline

LATE_ANSWERS_COME_WITHIN = timedelta(days=1)
PRACTICE_ANSWERS_COME_WITHIN = timedelta(minutes=3)


def is_move(command: Command) -> bool:
    return isinstance(command, Play) or command in (Word.TRUTH, Word.LOWEST)


def play(incoming: Incoming, move: Play | Word) -> None:
    sitting, seat = incoming.lock(incoming.named_seat or incoming.thread_seat or _seat_awaiting(incoming, move))
    if not prompt_if_unseen(incoming, seat):
        turns.move(sitting, seat, _at(seat, move), incoming.letters)


def prompt_if_unseen(incoming: Incoming, seat: Seat) -> bool:
    """Answers with the prompt, if the move is theirs and they wrote before they could have known."""
    is_unseen = seat.is_to_move and not _answers_prompt(incoming, seat)
    if is_unseen:
        reason = "moves.old_email" if incoming.received.contact.via.threads else "moves.too_early"
        incoming.letters.to(seat).say(reason).prompt(seat)
    return is_unseen


def resign(incoming: Incoming) -> None:
    # A reply to a finished table's email must not give up some other game.
    sitting, seat = incoming.lock(incoming.named_seat or incoming.thread_seat or incoming.choose("RESIGN"))
    lobby.resign(sitting, seat, incoming.letters)


def as_typed(move: Play | Resign | Word) -> str:
    return move.rank.digits if isinstance(move, Claim) else write(move).replace("-", "")


def _at(seat: Seat, move: Play | Word) -> Play:
    """TRUTH or LOWEST with its rank. Where no claim is due, any rank gets the right refusal."""
    if not isinstance(move, Word):
        return move
    if not seat.is_to_move:
        return Claim(MIA)
    view = seat.view
    return Claim(view.dice if move is Word.TRUTH and view.dice else view.legal_claims[0])


def _answers_prompt(incoming: Incoming, seat: Seat) -> bool:
    table, received = seat.table, incoming.received
    if not received.contact.via.threads:
        return table.shown_at is not None and timeline.in_order(table.shown_at, received.message.received_at)
    return received.token is not None and (received.token.topic, received.token.turn) == (table.topic, table.state.turn)


def _seat_awaiting(incoming: Incoming, move: Play | Word) -> Seat | None:
    unpaused = [seat for seat in incoming.active_seats if not seat.paused]
    waiting = [seat for seat in unpaused if seat.is_to_move]
    if len(waiting) > 1:
        raise Refused("tables.two_waiting", codes=[seat.table.code for seat in waiting], example=as_typed(move))
    if waiting:
        _refuse_if_late_for_another(incoming, waiting[0], move)
        return waiting[0]
    if paused := [seat for seat in incoming.active_seats if seat.paused]:
        raise Refused("practice.paused", at=unpaused[0] if unpaused else None, code=paused[0].table.code)
    if len(unpaused) > 1:
        raise Refused("tables.none_waiting", codes=[seat.table.code for seat in unpaused])
    return unpaused[0] if unpaused else None


def _refuse_if_late_for_another(incoming: Incoming, waiting: Seat, move: Play | Word) -> None:
    missed = (seat for seat in missed_seats_of.all(incoming.player.pk) if seat != waiting)
    if meant := [seat.table for seat in missed if _may_be_meant(seat, move)]:
        if not inbox.has_more_after(incoming.received.message):
            turns.forget_missed(incoming.player)  # This refusal tells them, so their next move is taken at its word.
        reason = "tables.maybe_practice" if meant[0].is_practice else "tables.maybe_late"
        codes = [table.code for table in meant]
        raise Refused(reason, at=waiting, missed=codes, code=waiting.table.code, example=as_typed(move))


def _may_be_meant(seat: Seat, move: Play | Word) -> bool:
    """Practice counts only if they were in the thick of it when a real table cut in."""
    table = seat.table
    if not table.is_practice:
        return seat.missed_at is not None and timeline.now() - seat.missed_at <= LATE_ANSWERS_COME_WITHIN
    is_fresh = table.shown_at is not None and timeline.now() - table.shown_at < PRACTICE_ANSWERS_COME_WITHIN
    return table.is_playing and is_fresh and refuse(table.state, seat.position, _at(seat, move)) is None
