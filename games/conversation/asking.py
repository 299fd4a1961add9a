"""Asks a guess back, and gives the command that an OK to it stands for. Nothing that was guessed is done unasked."""

from dataclasses import replace

from games.commands.notation import write
from games.commands.reading import read_text
from games.commands.vocabulary import Command, Reading, Say, Seek
from games.conversation import moves, waitlisted
from games.conversation.incoming import Incoming
from games.engine.moves import Call, Claim, Play, Resign
from games.engine.play import refuse
from games.matchmaking import pool
from games.models import Question, Seat
from games.services import questions, turn_timer
from games.services.refused import Refused
from games.services.tables import turns
from notifications.models import Outcome
from notifications.wording import Phrase, phrase


def ask(incoming: Incoming, command: Command, words: Phrase, seat: Seat | None = None, code: str = "") -> None:
    """`code` names a table at which they have no seat."""
    if waitlisted.must_wait(incoming.player, command):
        raise Refused("waitlist.not_yet")
    incoming.received.note(Outcome.ASKED_BACK)
    incoming.letters.answer.opening.append(words)
    is_move = isinstance(command, Play | Resign) and seat is not None and seat.table.is_playing
    questions.ask(f"{code} {write(command)}".strip(), seat, incoming.letters, is_move=is_move)


def ask_resigning(incoming: Incoming, seat: Seat) -> None:
    ask(incoming, Resign(), phrase("asking.resign", code=seat.table.code, in_lobby=seat.table.is_lobby), seat)


def ask_move(incoming: Incoming, seat: Seat, move: Play) -> None:
    """A move that could not be played is refused at once, as it would be after the OK."""
    sitting, seat = incoming.lock(seat)
    table = sitting.table
    turns.require_playing(table, seat)
    turn_timer.require_unpaused(seat)
    if refusal := refuse(table.state, seat.position, move):
        raise Refused(f"moves.{refusal}", at=seat)
    if moves.prompt_if_unseen(incoming, seat):
        return
    view, code = seat.view, table.code if seat.elsewhere else ""
    claimant = "" if view.claimant is None else sitting.names[view.claimant]
    if isinstance(move, Claim):
        words = phrase("asking.claim", claim=str(move.rank), code=code)
    elif isinstance(move, Call):
        words = phrase("asking.call", name=claimant, claim=str(view.claim), code=code)
    else:
        at_least = move.at_least and str(move.at_least)
        words = phrase("asking.roll", name=claimant, claim=str(view.claim), at_least=at_least, code=code)
    ask(incoming, move, words, seat)


def agree(incoming: Incoming, question: Question, *, is_plain: bool) -> Incoming | None:
    """The message as if it were the question's command, or None if the answer is already written.

    `is_plain` is false where only the reader took it for a yes, which is not enough.
    """
    asked, seat = read_text(question.command), question.seat
    command, has_moved_on = asked.command, False
    if seat and question.turn is not None:
        _, seat = incoming.lock(seat)
        state = seat.table.state
        has_moved_on = not seat.active or (state.turn, state.step) != (question.turn, question.step)
        if has_moved_on and not (isinstance(command, Resign) and seat.active):
            questions.close(question.contact)
            raise Refused("asking.too_late", at=seat)
    if is_plain and not has_moved_on and questions.is_answered_by(question, incoming.received):
        questions.close(question.contact)
        return replace(incoming, reading=Reading(command, seat.table.code if seat else asked.code))
    if seat and isinstance(command, Play):
        ask_move(incoming, seat, command)
    elif seat and isinstance(command, Resign):
        ask_resigning(incoming, seat)
    elif isinstance(command, Say):
        ask(incoming, command, phrase("asking.remark_again", text=command.text), seat)
    else:
        typed = f"{seat.table.code} {question.command}" if seat and seat.elsewhere else question.command
        ask(incoming, command, phrase("asking.again", keyword=typed), seat, asked.code or "")
    return None


def decline(incoming: Incoming, question: Question) -> None:
    questions.close(question.contact)
    if pool.is_asking(question, incoming.player):
        if questions.is_answered_by(question, incoming.received):
            pool.leave(incoming.player, incoming.letters)
        else:
            ask(incoming, Seek(on=False), phrase("matchmaking.ask_leaving"))
        return
    incoming.letters.answer.say("asking.noted" if question.is_unprompted else "asking.declined")
    incoming.guide(question.seat or incoming.likeliest_seat)
