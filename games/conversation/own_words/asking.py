"""Asks a guess back. Nothing that was guessed is done unasked."""

from games.commands.notation import write
from games.commands.vocabulary import Command, Join
from games.conversation import waitlisted
from games.conversation.handlers import moves
from games.conversation.incoming import Incoming
from games.engine.moves import Call, Claim, Play, Resign
from games.engine.play import refuse
from games.models import Seat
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


def ask_joining(incoming: Incoming, code: str) -> None:
    ask(incoming, Join(), phrase("asking.join", code=code), code=code)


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
