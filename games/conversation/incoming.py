"""One message from a known player, and how to tell which of their tables it means."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

from games.commands.vocabulary import Reading
from games.letters import Body, Letters
from games.models import Player, Seat
from games.models.seats import active_seats_of
from games.models.tables import TOPIC_PREFIX
from games.services.refused import NotSeated, Refused
from games.services.sitting import Sitting
from games.services.tables.talk import TALK_AFTER_THE_END
from notifications import timeline
from notifications.correspondent import Received


@dataclass(frozen=True)
class Incoming:
    received: Received
    reading: Reading
    player: Player
    letters: Letters
    is_first: bool = False
    has_returned: bool = False  # This message reopened a closed channel.

    @cached_property
    def active_seats(self) -> list[Seat]:
        return active_seats_of.all(self.player.pk)

    @cached_property
    def named_seat(self) -> Seat | None:
        """At the table whose code the message gives."""
        code = self.reading.code
        if code is None:
            return None
        seat = next((seat for seat in self.active_seats if seat.table.code == code), None)
        if seat := seat or self._latest_seat(table__code=code):
            return seat
        raise Refused("tables.not_yours", code=code, codes=[seat.table.code for seat in self.active_seats])

    @cached_property
    def thread_seat(self) -> Seat | None:
        """At the table whose email the message replies to."""
        token = self.received.token
        if token is None or not token.topic.startswith(TOPIC_PREFIX):
            return None
        return self._latest_seat(table_id=token.topic.removeprefix(TOPIC_PREFIX))

    @cached_property
    def last_real_seat(self) -> Seat | None:
        return self._latest_seat(table__is_practice=False, table__saved_state__isnull=False)

    @property
    def just_finished(self) -> Seat | None:
        """At a game that ended lately enough to talk about, or to play again."""
        seat = self.last_real_seat
        ended = seat.table.finished_at if seat else None
        return seat if ended and timeline.now() - ended < TALK_AFTER_THE_END else None

    @property
    def likeliest_seat(self) -> Seat | None:
        """For an answer that changes nothing, and so may guess."""
        if self.thread_seat and self.thread_seat.active:
            return self.thread_seat
        return max(self.active_seats, key=lambda seat: (not seat.paused, seat.is_to_move), default=None)

    def choose(self, example: str, suits: Callable[[Seat], bool] = lambda seat: True) -> Seat | None:
        """The table named, or replied to, or the only one that suits. Two that suit are never guessed between."""
        if self.named_seat:
            return self.named_seat
        suitable = [seat for seat in self.active_seats if suits(seat)]
        if self.thread_seat in suitable:
            return self.thread_seat
        if len(suitable) > 1:
            raise Refused("tables.which", codes=[seat.table.code for seat in suitable], example=example)
        return suitable[0] if suitable else None

    def lock(self, seat: Seat | None) -> tuple[Sitting, Seat]:
        """The table under lock, and the player's seat as it is now."""
        if seat is None:
            raise NotSeated
        sitting = Sitting.lock(seat.table_id)
        return sitting, sitting.seat_of(self.player)

    def guide(self, seat: Seat | None) -> None:
        """End the answer with what is legal now, at that seat or at no table."""
        (self.letters.answer_about(seat) if seat else self.letters.answer).include(Body.GUIDE)

    def _latest_seat(self, **where: object) -> Seat | None:
        return self.player.seats.filter(**where).select_related("table").order_by("-table_id").first()
