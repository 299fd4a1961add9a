"""Words that the grammar does not play: finds the table that they are about, asks the reader, and acts on its guess."""

import re
from collections import defaultdict
from typing import Any

from django.db.models import Q

from games.clock import local_time
from games.commands import mentions, reader
from games.commands.intents import Intent, Proposal, Turn
from games.commands.reading import LONGEST_WORDS
from games.commands.vocabulary import (
    AwayFor,
    AwayUntil,
    Follow,
    New,
    Practice,
    Say,
    Seek,
    SetName,
    SetZone,
    Support,
    Word,
)
from games.conversation.handlers import leagues, moves, rematches
from games.conversation.incoming import Incoming
from games.conversation.own_words import answers, asking
from games.engine.events import Claimed
from games.engine.moves import Claim, Play
from games.leagues import membership
from games.models import Seat
from games.services.people import names, players
from games.services.refused import NotSeated, Refused
from games.services.tables import several
from games.services.tables.talk import LONGEST_REMARK
from games.terms import Following
from notifications import languages
from notifications.wording import phrase

RECENT_EVENTS = 20  # About two rounds.


class Guess:
    """The reader's proposal, at the likeliest of the tables that the words could be about."""

    def __init__(self, incoming: Incoming) -> None:
        self.incoming, self.words = incoming, incoming.reading.words
        self.language = languages.active()
        self.company = _company(incoming)
        self.seats = self._seats_meant()
        self.seat = max(self.seats, key=lambda seat: (not seat.paused, seat.is_to_move), default=None)
        self.proposal = reader.propose(self.words, self._turn(), self.language)

    @property
    def intent(self) -> Intent | None:
        return self.proposal.intent if self.proposal else None

    @property
    def is_to_move(self) -> bool:
        return self.seat is not None and self.seat.is_to_move

    @property
    def is_move_due(self) -> bool:
        """The words look like a move, and their clock is running."""
        return self.intent is Intent.MOVE and self.is_to_move

    @property
    def is_plain_yes(self) -> bool:
        return mentions.is_plain_yes(self.words, self.language)

    def _seats_meant(self) -> list[Seat]:
        """The one with its code or thread. Else those with a player whom the words name. Else all."""
        incoming = self.incoming
        if seat := incoming.named_seat or incoming.thread_seat:
            return [seat]
        return [seat for seat in incoming.active_seats if self._points_to(seat)] or incoming.active_seats

    def _points_to(self, seat: Seat) -> bool:
        is_practice = seat.table.is_practice and mentions.names_practice(self.words, self.language)
        return is_practice or any(map(self._mentions, self.company[seat.table_id]))

    def _mentions(self, name: str) -> bool:
        return bool(re.search(rf"(?<!\w){re.escape(name)}(?!\w)", self.words, re.IGNORECASE))

    def _turn(self) -> Turn:
        others = tuple(name for at_table in self.company.values() for name in at_table)
        if self.seat is None or not self.seat.is_to_move:
            return Turn(names=others)
        view = self.seat.view
        return Turn(view.step, view.claim, view.dice, view.legal_claims, others)


def ask_if_doubtful(incoming: Incoming) -> bool:
    """Of a sentence that opens with a keyword in lower case. It may be a move, or give their dice away."""
    guess, command = Guess(incoming), incoming.reading.command
    if guess.is_move_due:
        return act_on(guess)
    return (
        isinstance(command, Say)
        and mentions.holds_rank(command.text, guess.language)
        and _offer_remark(guess, command.text)
    )


def ask_if_echoing(incoming: Incoming, claim: Claim) -> bool:
    """Spanish "canto 65" may be "cantó 65" without its accent, but only where someone else has lately claimed 6-5."""
    if not mentions.may_be_a_report(incoming.reading.words, languages.active()):
        return False
    guess = Guess(incoming)
    for seat in filter(several.is_awaited, guess.seats):
        lately = seat.table.history(after=max(seat.table.event_count - RECENT_EVENTS, 0))
        if claim.rank in {each.claim for each in lately if isinstance(each, Claimed) and each.seat != seat.position}:
            ask_move(guess, claim)
            return True
    return False


def offer_zone(guess: Guess) -> bool:
    """The welcome asks for their city, and people answer that in a sentence."""
    is_wanted = guess.incoming.player.zone_is_guess and not guess.is_move_due
    if zone := is_wanted and mentions.find_home(guess.words, guess.language):
        asking.ask(guess.incoming, SetZone(zone), phrase("asking.zone", zone=zone))
    return bool(zone)


def offer_seat(guess: Guess) -> bool:
    """For a JOIN among other words."""
    code = mentions.find_table_to_join(guess.incoming.received.message.text[:LONGEST_WORDS], guess.language)
    if code is None or any(seat.table.code == code for seat in guess.incoming.active_seats):
        return False
    asking.ask_joining(guess.incoming, code)
    return True


def explain_leagues(guess: Guess) -> bool:
    """For words about a league, and for a member who wants time off while they have no table."""
    incoming = guess.incoming
    is_for_table = guess.seat and guess.intent in (Intent.MOVE, Intent.TABLE_TALK, Intent.RESIGN, Intent.BE_AWAY)
    if is_for_table or guess.intent is Intent.WANT_A_PERSON or not players.may_open_tables(incoming.player):
        return False
    wants_rest = guess.intent is Intent.BE_AWAY or mentions.names_sitting_out(guess.words, guess.language)
    is_resting_member = wants_rest and not guess.seat and membership.leagues_of(incoming.player)
    if not (is_resting_member or mentions.names_a_league(guess.words, guess.language)):
        return False
    leagues.explain(incoming)
    if guess.seat:
        incoming.guide(guess.seat)
    return True


def code_from_a_newcomer(incoming: Incoming) -> str | None:
    """Someone who has never sat down can have a code only from an invitation, however they word the rest."""
    player, words = incoming.player, incoming.received.message.text[:LONGEST_WORDS]
    code = incoming.reading.code or mentions.find_code(words, languages.active())
    if code is None or player.seats.filter(Q(table__is_practice=False) | Q(table__code=code)).exists():
        return None
    return None if player.watched.exists() or membership.leagues_of(player) else code


def take_name(guess: Guess) -> bool:
    """We ask "What shall we call you?" of a player who sits down without a name, so a bare one is the answer."""
    incoming = guess.incoming
    is_seated = any(not seat.table.is_practice for seat in incoming.active_seats)
    was_asked = not incoming.player.name and (is_seated or bool(membership.leagues_of(incoming.player)))
    if guess.is_move_due or not (was_asked or guess.intent is Intent.CHANGE_NAME):
        return False
    if not (name := mentions.find_name(guess.words, guess.language)):
        return False
    if was_asked and _just_asked_name(incoming) and (name[0].isupper() or guess.intent in (None, Intent.CHANGE_NAME)):
        names.rename(incoming.player, name, incoming.letters)
        incoming.guide(guess.seat)
    else:
        asking.ask(incoming, SetName(names.checked(name)), phrase("asking.name", name=name))
    return True


def _just_asked_name(incoming: Incoming) -> bool:
    """In the last thing that we sent, an invitation to forward aside."""
    sent = incoming.received.contact.outbox.filter(accepted_at__isnull=False).order_by("-pk")[:2]
    last: dict[str, Any] = next((each.intent for each in sent if not each.intent.get("is_for_forwarding")), {})
    return any(said["name"] == "names.ask" for said in last.get("postscript", ()))


def act_on(guess: Guess) -> bool:
    """False if there was nothing to go on."""
    incoming, seat = guess.incoming, guess.seat
    match guess.proposal:
        case None:
            return False
        case Proposal(Intent.MOVE, move) if isinstance(move, Play):
            ask_move(guess, move)
        case Proposal(Intent.MOVE):  # The truth or the lowest claim, at a time when there is none.
            raise Refused("moves.not_rolled" if seat and seat.is_to_move else "moves.out_of_turn", at=seat)
        case Proposal(Intent.RESIGN):
            _ask_resigning(guess)
        case Proposal(Intent.TABLE_TALK):
            return _offer_remark(guess, guess.words)
        case Proposal(intent, ranks=ranks):
            return _ask_wish(guess) or _ask_of_game(guess) or answers.give(incoming, intent, seat, ranks)
    return True


def _company(incoming: Incoming) -> dict[int, list[str]]:
    """The other players' names, by table."""
    others = Seat.objects.filter(table__in=[seat.table_id for seat in incoming.active_seats])
    company = defaultdict(list)
    for table_id, name in others.exclude(player=incoming.player).values_list("table", "name"):
        company[table_id].append(name)
    return company


def ask_move(guess: Guess, move: Play) -> None:
    waiting = [seat for seat in guess.seats if several.is_awaited(seat)]
    if len(waiting) > 1:
        raise Refused("tables.two_waiting", codes=[seat.table.code for seat in waiting], example=moves.as_typed(move))
    if guess.seat is None:
        raise NotSeated
    asking.ask_move(guess.incoming, guess.seat, move)


def _ask_resigning(guess: Guess) -> None:
    seats = [seat for seat in guess.seats if seat.active]
    if not seats:
        raise NotSeated
    if len(seats) > 1:
        raise Refused("tables.which", codes=[seat.table.code for seat in seats], example="RESIGN")
    asking.ask_resigning(guess.incoming, seats[0])


def _offer_remark(guess: Guess, words: str) -> bool:
    """It is never passed on unasked, since it may give their dice away."""
    incoming, remark = guess.incoming, " ".join(words.split())
    seats = [seat for seat in guess.seats if not seat.table.is_practice] or [*filter(None, [incoming.just_finished])]
    if not seats:
        return False
    if len(seats) > 1:
        raise Refused("tables.which", codes=[seat.table.code for seat in seats], example="SAY hello")
    if len(remark) > LONGEST_REMARK:
        raise Refused("asking.long_remark", at=seats[0], longest=LONGEST_REMARK)
    seat = seats[0]
    could_be_another = any(other not in (None, seat) for other in (*incoming.active_seats, incoming.just_finished))
    question = phrase("asking.remark", is_to_move=seat.is_to_move, code=seat.table.code if could_be_another else "")
    asking.ask(incoming, Say(remark), question, seat)
    return True


def _ask_wish(guess: Guess) -> bool:
    """False where the words or the moment do not make one command. They are then told which there is."""
    incoming = guess.incoming
    real_seats = [each for each in incoming.active_seats if not each.table.is_practice]
    hosted = [each for each in real_seats if each.table.is_lobby and each.is_host]
    match guess.intent:
        case Intent.BE_AWAY if real_seats and (away := mentions.find_away(guess.words, guess.language)):
            weekday = local_time.weekday(away.weekday) if isinstance(away, AwayUntil) else None
            seconds = away.span.total_seconds() if isinstance(away, AwayFor) else None
            asking.ask(incoming, away, phrase("asking.away", weekday=weekday, seconds=seconds))
        case Intent.COME_BACK if any(each.away_until or each.held_by_bot for each in real_seats):
            asking.ask(incoming, Word.BACK, phrase("asking.back"))
        case Intent.FEWER_MESSAGES if incoming.player.following is not Following.TURNS:
            asking.ask(incoming, Follow(Following.TURNS), phrase("asking.fewer"))
        case Intent.PLAY_AGAIN | Intent.NEW_GAME if rematches.is_awaited(incoming) or incoming.just_finished:
            asking.ask(incoming, Word.REMATCH, phrase("asking.rematch"))
        case Intent.BEGIN | Intent.NEW_GAME if len(hosted) == 1:
            asking.ask(incoming, Word.BEGIN, phrase("asking.begin", code=hosted[0].table.code), hosted[0])
        case Intent.NEW_GAME | Intent.PLAY_AGAIN if not real_seats:
            asking.ask(incoming, New(), phrase("asking.new"))
        case Intent.FIND_PEOPLE:
            asking.ask(incoming, Seek(), phrase("asking.seek"))
        case Intent.STOP_LOOKING:
            asking.ask(incoming, Seek(on=False), phrase("asking.stop_seeking"))
        case Intent.WANT_A_PERSON:
            asking.ask(incoming, Support(" ".join(guess.words.split())), phrase("asking.support"))
        case Intent.PLAY_A_BOT:
            asking.ask(incoming, Practice(), phrase("asking.practice"))
        case _:
            return False
    return True


def _ask_of_game(guess: Guess) -> bool:
    """A wish for a running game, where the words can be about only one at which it is theirs to make."""
    games = [seat for seat in guess.seats if seat.table.is_playing and not seat.table.is_practice]
    match guess.intent:
        case Intent.PAUSE | Intent.FINISH as intent:
            games = [seat for seat in games if seat.is_host]
        case Intent.NUDGE as intent:
            games = [seat for seat in games if not seat.is_to_move]
        case _:
            return False
    if len(games) == 1:
        asking.ask(guess.incoming, Word[intent.name], phrase(f"asking.{intent}", code=games[0].table.code), games[0])
    return len(games) == 1
