"""Asks a guess back, and gives the command that an OK to it stands for. Nothing that was guessed is done unasked."""

from dataclasses import replace

from games.commands.notation import write
from games.commands.reading import read_text
from games.commands.vocabulary import Command, Reading
from games.conversation import moves, waitlisted
from games.conversation.incoming import Incoming
from games.engine.moves import Call, Claim, Play
from games.engine.play import refuse
from games.models import Question, Seat
from games.services import questions
from games.services.refused import Refused
from notifications.wording import Phrase, phrase


def ask(incoming: Incoming, command: Command, words: Phrase, seat: Seat | None = None) -> None:
    if waitlisted.must_wait(incoming.player, command):
        raise Refused("waitlist.not_yet")
    incoming.letters.answer.opening.append(words)
    questions.ask(write(command), seat, incoming.letters, is_move=isinstance(command, Play))


def ask_move(incoming: Incoming, seat: Seat, move: Play) -> None:
    """A move that could not be played is refused at once, as it would be after the OK."""
    sitting, seat = incoming.lock(seat)
    table = sitting.table
    if not table.is_playing:
        raise Refused("moves.not_begun" if table.is_lobby else "moves.game_over", at=seat)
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
    command, seat = read_text(question.command).command, question.seat
    if seat and isinstance(command, Play):
        _, seat = incoming.lock(seat)
        if not seat.is_to_move or (seat.table.state.turn, seat.table.state.step) != (question.turn, question.step):
            questions.close(question.contact)
            raise Refused("asking.too_late", at=seat)
    if is_plain and questions.is_answered_by(question, incoming.received):
        questions.close(question.contact)
        return replace(incoming, reading=Reading(command, seat.table.code if seat else None))
    if seat and isinstance(command, Play):
        ask_move(incoming, seat, command)
    else:
        ask(incoming, command, phrase("asking.again", keyword=write(command).partition(" ")[0]), seat)
    return None


def decline(incoming: Incoming, question: Question) -> None:
    questions.close(question.contact)
    incoming.letters.answer.say("asking.declined")
    incoming.guide(question.seat or incoming.likeliest_seat)
