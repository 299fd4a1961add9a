"""A move by message plays only as the answer to a prompt, at the one table that it can be meant for."""

from dataclasses import replace

from games.commands.notation import write
from games.commands.vocabulary import Command, Moves, Word
from games.conversation.incoming import Incoming
from games.engine.moves import Claim, Play, Refusal, Resign
from games.engine.play import refuse
from games.engine.ranks import MIA
from games.letters import Body, Letters
from games.models import Seat
from games.models.seats import missed_seats_of
from games.services.refused import Refused
from games.services.sitting import Sitting
from games.services.tables import lobby, several, turns
from notifications import inbox, timeline


def is_move(command: Command) -> bool:
    return isinstance(command, Play | Moves) or command in (Word.TRUTH, Word.LOWEST)


def play(incoming: Incoming, move: Play | Word) -> None:
    sitting, seat = incoming.lock(incoming.named_seat or incoming.thread_seat or _seat_awaiting(incoming, move))
    if not prompt_if_unseen(incoming, seat):
        turns.move(sitting, seat, _at(seat, move), incoming.letters)


def play_each(incoming: Incoming, moves: Moves) -> None:
    """Each table answers in a message of its own, so that a prompt among them still stands alone."""
    codes = [move.code for move in moves.each]
    seats = {seat.table.code: seat for seat in incoming.active_seats if seat.table.code in codes}
    for table_id in sorted(seat.table_id for seat in seats.values()):
        Sitting.lock(table_id)  # All of them first, and by id, which is the order that cannot deadlock.
    by_code = {move.code or "": move for move in moves.each}
    for code in filter(seats.__contains__, by_code):
        letters = Letters(incoming.player, incoming.letters.contact, incoming.letters.in_reply_to)
        letters.answer_about(seats[code]).shows_code = True
        if codes.count(code) > 1:
            letters.answer.say("tables.two_moves").include(Body.GUIDE)
        else:
            _play_one(replace(incoming, reading=by_code[code], letters=letters))
        letters.send()
    if strange := [code for code in by_code if code not in seats]:
        incoming.letters.answer.say("tables.not_in", codes=strange)


def _play_one(incoming: Incoming) -> None:
    move = incoming.reading.command
    assert isinstance(move, Play | Word)
    try:
        play(incoming, move)
    except Refused as refusal:
        incoming.letters.answer.opening.append(refusal.reason)
        incoming.guide(incoming.named_seat)


def prompt_if_unseen(incoming: Incoming, seat: Seat) -> bool:
    """Answers with the prompt, if the move is theirs and they wrote before they could have known."""
    is_unseen = seat.is_to_move and not seat.table.is_paused and not _answers_prompt(incoming, seat)
    if is_unseen:
        reason = "whatsapp.old_button" if _is_tap(incoming) else "moves.too_early"
        if incoming.received.contact.via.threads:
            reason = "moves.old_email"
        incoming.letters.to(seat).say(reason).prompt(seat)
    return is_unseen


def answer_knock(incoming: Incoming) -> bool:
    """A knock's button brings the prompt. False if there is none to bring, as when it is tapped after the turn."""
    if not (_is_tap(incoming) and incoming.thread_seat):
        return False
    _, seat = incoming.lock(incoming.thread_seat)
    is_due = seat.is_to_move and not seat.table.is_paused
    if is_due:
        incoming.letters.to(seat).prompt(seat)
    return is_due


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


def _is_tap(incoming: Incoming) -> bool:
    return incoming.received.contact.via.has_quick_replies and incoming.received.token is not None


def _answers_prompt(incoming: Incoming, seat: Seat) -> bool:
    table, received = seat.table, incoming.received
    if not (received.contact.via.threads or _is_tap(incoming)):
        return table.shown_at is not None and timeline.in_order(table.shown_at, received.message.received_at)
    token = received.token
    answerable = {**(token.other_turns or {}), token.topic: token.turn} if token else {}
    return answerable.get(table.topic) == table.state.turn


def _seat_awaiting(incoming: Incoming, move: Play | Word) -> Seat | None:
    unpaused = [seat for seat in incoming.active_seats if not seat.paused]
    waiting = [seat for seat in unpaused if seat.is_to_move]
    if len(waiting) > 1:
        waiting = [_only_taker(incoming, waiting, move)]
    if waiting:
        _refuse_if_late_for_another(incoming, waiting[0], move)
        return waiting[0]
    if paused := [seat for seat in incoming.active_seats if seat.paused]:
        raise Refused("practice.paused", at=unpaused[0] if unpaused else None, code=paused[0].table.code)
    if len(unpaused) > 1:
        raise Refused("tables.none_waiting", codes=[seat.table.code for seat in unpaused])
    return unpaused[0] if unpaused else None


def _only_taker(incoming: Incoming, waiting: list[Seat], move: Play | Word) -> Seat:
    """Of several tables that wait. A claim that is too low at one may be a slip, unless they have moved on from it."""
    refusals = {seat: _refusal(seat, move) for seat in waiting}
    takers = [seat for seat in waiting if refusals[seat] is None]
    if not takers:
        raise Refused("tables.none_takes", codes=[seat.table.code for seat in waiting], move=as_typed(move))
    too_low = [seat for seat in waiting if refusals[seat] in (Refusal.CLAIM_TOO_LOW, Refusal.CLAIM_TIES)]
    meant = takers + [seat for seat in too_low if isinstance(move, Word) or _is_in_mind(incoming, seat)]
    if len(meant) > 1:
        raise Refused("tables.two_waiting", codes=[seat.table.code for seat in meant], example=as_typed(move))
    return takers[0]


def _is_in_mind(incoming: Incoming, seat: Seat) -> bool:
    """False if our last message to them was about some other table."""
    sent = incoming.received.contact.outbox.filter(accepted_at__lte=incoming.received.message.received_at)
    last = sent.order_by("accepted_at", "pk").last()
    return last is not None and last.intent.get("table_id") in (None, seat.table_id)


def _refusal(seat: Seat, move: Play | Word) -> Refusal | None:
    return refuse(seat.table.state, seat.position, _at(seat, move))


def _refuse_if_late_for_another(incoming: Incoming, waiting: Seat, move: Play | Word) -> None:
    missed = (seat for seat in missed_seats_of.all(incoming.player.pk) if seat != waiting)
    if meant := [seat.table for seat in missed if _may_be_meant(seat, move)]:
        if not inbox.has_more_after(incoming.received.message):
            turns.forget_missed(incoming.player)  # This refusal tells them, so their next move is taken at its word.
        reason = "tables.maybe_practice" if meant[0].is_practice else "tables.maybe_late"
        codes = [table.code for table in meant]
        raise Refused(reason, at=waiting, missed=codes, code=waiting.table.code, example=as_typed(move))


def _may_be_meant(seat: Seat, move: Play | Word) -> bool:
    return several.may_answer_late(seat) and not (seat.table.is_practice and _refusal(seat, move))
