"""What we mean to tell each player, gathered so that one event makes one message each."""

from dataclasses import asdict, dataclass, field
from datetime import timedelta
from enum import StrEnum, auto
from typing import Any

from games.models import Player, Seat, Table
from notifications import limits, outbox
from notifications.models import Contact, OutboundMessage, Priority
from notifications.wording import Phrase, phrase

# What one person can have us send, unasked and apart from a game's own prompts and news.
HOUR, DAY = timedelta(hours=1), timedelta(days=1)
NOTICES_TO_ONE_READER = (2, HOUR), (8, DAY)  # Of one kind, at one table.
REMARKS_TO_ONE_READER = (6, HOUR), (30, DAY)
TO_EVERYONE = 300, DAY


class Body(StrEnum):
    """What a letter says of its table, worked out when it is sent. In order: each says what those above it would."""

    NOTHING = auto()
    REMARKS = auto()  # Table talk, which also rides on every other body.
    GUIDE = auto()  # What is legal now.
    NEWS = auto()  # What the seat has not been told.
    STATUS = auto()
    OVERVIEW = auto()  # Of all the reader's tables.
    PROMPT = auto()
    REMINDER = auto()
    LAST_CALL = auto()

    @property
    def is_prompt(self) -> bool:
        return self in (Body.PROMPT, Body.REMINDER, Body.LAST_CALL)

    @property
    def comes_of_a_move(self) -> bool:
        return self is Body.NEWS or self.is_prompt


@dataclass
class Letter:
    """An outbox row's intent. Rows outlive a release, so a field keeps its name and a new one has a default."""

    opening: list[Phrase] = field(default_factory=list)
    body: Body = Body.NOTHING
    postscript: list[Phrase] = field(default_factory=list)
    table_id: int | None = None
    seat_id: int | None = None
    turn: int | None = None  # With `step`, what a prompt asks for.
    step: str = ""
    tried: list[int] = field(default_factory=list)  # Contacts on which it has already failed.
    is_plain: bool = False  # It was refused once, so it leaves out the players' names and remarks.
    failed_on_our_side: bool = False  # On one of `tried`, so its reader is not to blame if the rest fail too.
    question_id: int | None = None  # It asks this `Question`, and is stale once that has been replaced.
    is_for_forwarding: bool = False  # Nothing in it, or in its envelope, may act for its reader.
    shows_code: bool = False  # Even if its table is the reader's only one by the time it is sent.
    language: str = ""  # In place of its reader's, to offer them this one.
    author_id: int | None = None  # The player whose own words it passes on. They go when that account does.

    @classmethod
    def load(cls, intent: dict[str, Any]) -> "Letter":
        typed: dict[str, Any] = {part: [Phrase(**each) for each in intent[part]] for part in ("opening", "postscript")}
        typed["body"] = Body(intent["body"])
        return cls(**intent | typed)

    def say(self, name: str, /, **facts: object) -> "Letter":
        self.opening.append(phrase(name, **facts))
        return self

    def add_postscript(self, name: str, /, **facts: object) -> None:
        self.postscript.append(phrase(name, **facts))

    def include(self, body: Body) -> None:
        self.body = max(self.body, body, key=list(Body).index)

    def prompt(self, seat: Seat, body: Body = Body.PROMPT) -> None:
        self.include(body)
        self.turn, self.step = seat.table.state.turn, seat.table.state.step

    def asks_of(self, seat: Seat) -> bool:
        """Whether it is a prompt for the very move that is due now."""
        if not (self.body.is_prompt and seat.is_to_move) or seat.table.is_paused:
            return False
        return (self.turn, self.step) == (seat.table.state.turn, seat.table.state.step)

    @property
    def is_empty(self) -> bool:
        return not self.opening and not self.postscript and self.body is Body.NOTHING


@dataclass(frozen=True)
class Receipt:
    """What an attempt to send a letter has used up, so that a failure can give it back."""

    told_before: int
    heard_before: int
    seconds_left: float = 0  # On the clock, if it showed the turn.


class Letters:
    """The letters of one transaction. `contact` is where the message being answered came from.

    With no contact nobody wrote to us: the clock acted, or a page, which shows `answer` itself.
    Whatever `sender` does, by message or on a page, the letters that it causes are bounded here.
    """

    def __init__(self, sender: Player | None = None, contact: Contact | None = None, in_reply_to: str = "") -> None:
        self.sender, self.contact, self.in_reply_to = sender, contact, in_reply_to
        self.answer = Letter()
        self._enclosures: list[Letter] = []
        self._to_seats: dict[int, tuple[Contact, Letter]] = {}
        self._others: list[tuple[Contact, Letter]] = []

    def is_from_page(self, seat: Seat) -> bool:
        return self.contact is None and self._is_sender(seat)

    def answer_about(self, seat: Seat) -> Letter:
        """The answer, placed at the first table that it concerns."""
        if self.answer.seat_id is None:
            self.answer.table_id, self.answer.seat_id = seat.table_id, seat.pk
        return self.answer

    def to(self, seat: Seat) -> Letter:
        if self.contact and self._is_sender(seat) and self.answer.seat_id in (None, seat.pk):
            return self.answer_about(seat)
        letter = Letter(table_id=seat.table_id, seat_id=seat.pk)
        if seat.person.banned_at:
            return letter  # It is never sent: a banned player hears from no table.
        return self._to_seats.setdefault(seat.pk, (seat.person.preferred_contact, letter))[1]

    def bring_up_to_date(self, seat: Seat) -> None:
        """For someone who has been gone. A page shows them the table itself."""
        if not self.is_from_page(seat):
            self.to(seat).include(Body.STATUS)

    def to_contact(self, contact: Contact, letter: Letter | None = None) -> Letter:
        letter = letter or Letter()
        self._others.append((contact, letter))
        return letter

    def enclose(self, table: Table, name: str, /, **facts: object) -> None:
        """Send words with the answer, as a message of their own that the sender can forward whole."""
        if self.contact:
            letter = Letter(table_id=table.pk, is_for_forwarding=True)
            self._enclosures.append(letter.say(name, by_email=self.contact.is_email, **facts))

    @property
    def writes_unasked(self) -> bool:
        return bool(self._unasked_letters())

    def send(self) -> None:
        messages = [_unasked(*each) for each in self._unasked_letters() if self._is_within_bounds(*each)]
        if self.contact and not self.answer.is_empty:
            messages.insert(0, outbox.addressed(self.contact, asdict(self.answer), Priority.ANSWER, self.in_reply_to))
        if self.contact:
            enclosed = [outbox.addressed(self.contact, asdict(each), Priority.ANSWER) for each in self._enclosures]
            # A text's last words should be the ones to reply to. In a thread, the answer itself comes first.
            messages = [*messages, *enclosed] if self.contact.via.threads else [*enclosed, *messages]
        outbox.enqueue(messages)

    def _unasked_letters(self) -> list[tuple[Contact, Letter]]:
        return [each for each in (*self._to_seats.values(), *self._others) if not each[1].is_empty]

    def _is_within_bounds(self, reader: Contact, letter: Letter) -> bool:
        """Each kind of notice is counted apart, so that chatter cannot use up the one about a rematch."""
        if self.sender is None or letter.body.comes_of_a_move:
            return True
        kind = letter.opening[0].name if letter.opening else letter.body
        what = f"{kind} from {self.sender.pk} to {reader.pk} at {letter.table_id}"
        bounds = REMARKS_TO_ONE_READER if kind is Body.REMARKS else NOTICES_TO_ONE_READER
        if not all(limits.allow(f"{what} in {span}", most, span) for most, span in bounds):
            if kind is Body.REMARKS or not limits.allow(f"last {what}", 1, DAY):
                return False  # A remark rides on their next message, and STATUS tells the rest.
            letter.add_postscript("tables.hushed")
        return limits.allow(f"letters from {self.sender.pk}", *TO_EVERYONE)

    def _is_sender(self, seat: Seat) -> bool:
        return self.sender is not None and seat.player_id == self.sender.pk


def _unasked(contact: Contact, letter: Letter) -> OutboundMessage:
    priority = Priority.REMINDER if letter.body in (Body.REMINDER, Body.LAST_CALL) else Priority.NEWS
    return outbox.addressed(contact, asdict(letter), priority)
