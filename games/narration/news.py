"""Events as sentences, from one seat's side of the table. Nobody else's uncalled dice get past here."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import IntEnum

from games.engine.events import (
    Abandoned,
    Arrived,
    Called,
    Claimed,
    Closed,
    Event,
    LastRound,
    Opened,
    Resigned,
    Rolled,
    RolledOff,
    SatIn,
    TimedOut,
    WentOut,
    Won,
)
from games.engine.rules import TIMEOUTS_TO_GO_OUT
from games.models import Seat
from games.services.tables.audience import concerns, follows
from notifications.wording import Phrase, phrase


class Weight(IntEnum):
    """What a text gives up first."""

    BANTER = -1
    OLD_CLAIM = 0
    CATCH_UP = 1
    HEADLINE = 2  # Worth more than the others' strikes.
    ESSENTIAL = 3


@dataclass(frozen=True)
class Line:
    words: Phrase
    weight: Weight
    is_secret: bool = False
    ends_round: bool = False


@dataclass(frozen=True)
class Reporter:
    seat: Seat
    names: Sequence[str]
    is_prompting: bool  # A prompt states the standing claim itself, and has no room to spare.

    def lines(self, events: Sequence[Event], *, from_start: bool) -> list[Line]:
        lines = list(self._lines(events))
        if from_start and events and isinstance(events[0], Opened):
            lines.insert(0, Line(phrase("news.begun"), Weight.ESSENTIAL))
        has_left = self.seat.table.state.seats[self.seat.position].out and not self.seat.watching
        return [line for line in lines if line.weight is Weight.ESSENTIAL or not has_left]

    def _lines(self, events: Sequence[Event]) -> Iterator[Line]:
        this_round, last_claim = _last(events, Opened), _last(events, Claimed)
        last_ending = _last(events, Called, TimedOut)
        for index, (before, event, after) in enumerate(zip([None, *events], events, [*events[1:], None], strict=False)):
            if not isinstance(event, Claimed):
                if words := self._words(event, after) or self._ending(event, events):
                    is_headline = isinstance(event, Resigned | WentOut | Arrived | SatIn) or index == last_ending
                    lesser = Weight.HEADLINE if is_headline else Weight.CATCH_UP
                    yield Line(words, self._weight(event, lesser), ends_round=isinstance(after, Opened))
                continue
            is_standing = index == last_claim and index >= this_round and self.seat.table.is_playing
            if isinstance(after, Called):
                continue  # The call tells of the claim, and of the dice behind it.
            if event.seat == self.seat.position:
                yield self._own_claim(event, before, is_standing)
            elif not (is_standing and self.is_prompting):
                lesser = Weight.OLD_CLAIM if index < this_round else Weight.CATCH_UP
                words = phrase("news.claimed", name=self.names[event.seat], claim=event.claim)
                yield Line(words, self._weight(event, lesser))

    def _own_claim(self, event: Claimed, before: Event | None, is_standing: bool) -> Line:
        if not isinstance(before, Rolled):
            return Line(phrase("news.you_claimed", claim=event.claim), Weight.ESSENTIAL)
        under_cup = is_standing and self.seat.view.dice is not None
        words = phrase("news.your_whole_turn", dice=before.dice, claim=event.claim, under_cup=under_cup)
        return Line(words, Weight.ESSENTIAL, is_secret=True)

    def _words(self, event: Event, after: Event | None) -> Phrase | None:
        """Of what happens in play. An arrival or a last round that has since been overtaken is not worth telling."""
        state = self.seat.table.state
        match event:
            case Called(seat=caller, claimant=claimant):
                return phrase("news.called", challenger=self._name(caller), claimant=self._name(claimant), call=event)
            case TimedOut(seat, strikes):
                name, struck = self._name(seat), None if self.seat.table.autoplay else strikes
                plays_on = not isinstance(after, WentOut | Closed | Abandoned)
                return phrase("news.timed_out", name=name, strikes=struck, plays_on=plays_on)
            case Resigned(seat):
                return phrase("news.resigned", name=self._name(seat))
            case WentOut(seat):
                on_timeouts = state.seats[seat].timeouts >= TIMEOUTS_TO_GO_OUT
                return phrase("news.went_out", name=self._name(seat), on_timeouts=on_timeouts)
            case LastRound() if not state.is_over:
                return phrase("news.last_round")
            case Arrived(seat) if state.seats[seat].waiting and not (state.closing or state.is_over):
                return phrase("news.arrived", name=self._name(seat))
            case SatIn(seat, strikes):
                return phrase("news.sat_in", name=self._name(seat), strikes=strikes)
        return None

    def _ending(self, event: Event, events: Sequence[Event]) -> Phrase | None:
        """A whole roll-off is one sentence, so that a text cannot drop part of it."""
        match event:
            case Closed(margin):
                rolls = [(self._name(each.seat), each.dice) for each in events if isinstance(each, RolledOff)]
                return phrase("news.closed", margin=margin, rolls=rolls)
            case Won(seat):
                won_by = next((each.margin for each in events if isinstance(each, Closed)), None)
                return phrase("news.won", name=self._name(seat), margin=won_by)
            case Abandoned():
                return phrase("news.abandoned")
        return None

    def _name(self, position: int) -> str | None:
        """None is the reader, whom the wording calls "you"."""
        return None if position == self.seat.position else self.names[position]

    def _weight(self, event: Event, lesser: Weight) -> Weight:
        is_wanted = follows(self.seat, event) and (isinstance(event, LastRound) or not self.is_prompting)
        return Weight.ESSENTIAL if is_wanted or concerns(self.seat.position, event) else lesser


def _last(events: Sequence[Event], *kinds: type[Event]) -> int:
    return max((index for index, event in enumerate(events) if isinstance(event, kinds)), default=-1)
