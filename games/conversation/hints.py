"""The answer to a message that we could not read: what it came near to, and what is legal now."""

import re
from datetime import timedelta

from games.commands.vocabulary import Command, Malformed, Unknown, Word
from games.conversation.incoming import Incoming
from games.conversation.moves import as_typed
from games.engine.moves import Call, Claim, Play, Resign, Roll
from games.letters import Letter
from games.models import Seat
from games.services.people import players
from notifications import limits, timeline

REMATCH_IS_OFFERED_FOR = timedelta(days=1)
A_NAME_ALONE = re.compile(r"(?:(?:i['’]?m|i am|it['’]?s|this is) )?([^\W\d_]{2,20})[.!]?", re.IGNORECASE)


def is_needed(command: Command) -> bool:
    return isinstance(command, Unknown | Malformed) or command in (Word.YES, Word.NO)


def give(incoming: Incoming, command: Command) -> bool:
    """Say whether it was given: hints to one sender run out."""
    contact, letter = incoming.received.contact, incoming.letters.answer
    # Chatter while they waited must not leave a misread move unanswered.
    turns_shown = (seat.table.shown_at for seat in incoming.active_seats if seat.is_to_move)
    if contact.last_hint_at and any(shown and shown > contact.last_hint_at for shown in turns_shown):
        limits.renew_hints(contact)
    if not limits.allow_hint(contact):
        return False
    if isinstance(command, Malformed):
        letter.say("hints.malformed", keyword=command.keyword)
    elif obstacle := incoming.received.message.obstacle:
        letter.say("hints.obstacle", kind=obstacle)
        incoming.guide(incoming.likeliest_seat)
    else:
        seat = incoming.likeliest_seat
        _suggest(incoming, command.near if isinstance(command, Unknown) else None, seat, letter)
        incoming.guide(seat or _just_finished(incoming))
    if contact.hints_in_a_row == limits.HINTS_IN_A_ROW:
        letter.add_postscript("hints.last")
    return True


def _just_finished(incoming: Incoming) -> Seat | None:
    seat = incoming.last_real_seat
    ended = seat.table.finished_at if seat else None
    return seat if ended and timeline.now() - ended < REMATCH_IS_OFFERED_FOR else None


def _suggest(incoming: Incoming, near: Play | Resign | None, seat: Seat | None, letter: Letter) -> None:
    if seat and seat.is_to_move and seat.view.dice and near in (Roll(), Call()):
        near = None  # They have rolled, so the words for it would be refused.
    code, first_line = incoming.reading.code, incoming.received.message.text.strip().partition("\n")[0]
    stand_in = seat.name if seat and not incoming.player.name and not seat.table.is_practice else None
    if near and seat and (seat.is_to_move or isinstance(near, Resign)):
        claim = str(near.rank) if isinstance(near, Claim) else None
        where = code or (seat.table.code if len(incoming.active_seats) > 1 else "")
        letter.say("hints.near_miss", typed=as_typed(near), claim=claim, code=where)
    elif near and seat:
        letter.say("moves.out_of_turn")
    elif code:
        is_seated = any(each.table.code == code for each in incoming.active_seats)
        letter.say("hints.code_alone", code=code, is_seated=is_seated)
    elif stand_in and (found := A_NAME_ALONE.fullmatch(first_line)):
        letter.say("hints.name_alone", name=found[1])
        return
    elif not incoming.is_first and players.may_open_tables(incoming.player):
        letter.say("hints.unreadable")
    if stand_in:
        letter.add_postscript("names.ask", stand_in=stand_in)
