"""A finished game, read back: each roll with its claim and its fate. It knows every roll, so it is for no live page."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from games.engine.dice import SeededDice
from games.engine.events import (
    Abandoned,
    Arrived,
    Called,
    Claimed,
    Closed,
    Event,
    LastRound,
    Margin,
    Opened,
    Resigned,
    Rolled,
    RolledOff,
    SatIn,
    TimedOut,
    WentOut,
    Won,
)
from games.engine.ranks import RANKS, Rank
from games.engine.rules import HouseRules
from games.engine.state import SeatScore, State, evolve, seats_at_start


@dataclass(frozen=True, slots=True)
class Throw:
    """One roll. With neither a `believer` nor a `caller`, its round was cut short."""

    round: int  # From 1.
    seat: int
    dice: Rank
    claim: Rank | None = None
    is_bluff: bool = False  # A call would have cost the claimant.
    was_forced: bool = False  # The dice were no legal claim.
    believer: int | None = None  # Who rolled on instead of calling.
    caller: int | None = None

    @property
    def got_through(self) -> bool:
        return self.is_bluff and self.believer is not None

    @property
    def was_caught(self) -> bool:
        return self.is_bluff and self.caller is not None

    @property
    def was_wrongly_called(self) -> bool:
        return not self.is_bluff and self.caller is not None

    @property
    def stretch(self) -> int:
        """How many ranks the claim stood above the dice."""
        return RANKS.index(self.claim) - RANKS.index(self.dice) if self.claim else 0


Entry = (
    Throw | Called | TimedOut | Resigned | WentOut | Won | LastRound | Closed | RolledOff | Abandoned | Arrived | SatIn
)


@dataclass(frozen=True, slots=True)
class Round:
    number: int
    entries: tuple[Entry, ...]
    standings: tuple[SeatScore, ...]  # As it ended, so without those who arrived later.


@dataclass(frozen=True, slots=True)
class Tally:
    """One seat's game. A bluff in a round that was cut short neither got through nor was caught."""

    claims: int
    bluffs: int
    bluffs_through: int
    bluffs_caught: int
    right_calls: int
    wrong_calls: int


@dataclass(frozen=True)
class Recap:
    rules: HouseRules
    rounds: tuple[Round, ...]

    @classmethod
    def of(cls, rules: HouseRules, seats: int, events: Iterable[Event]) -> "Recap":
        """`seats` counts late arrivals too."""
        events = list(events)
        state = State.seated(rules, seats_at_start(seats, events))
        rounds: list[Round] = []
        entries: list[Entry] = []
        for event in events:
            if isinstance(event, Opened | SatIn) and any(isinstance(entry, Throw) for entry in entries):
                rounds.append(Round(len(rounds) + 1, tuple(entries), state.seats))
                entries = []
            _note(entries, event, state, len(rounds) + 1)
            state = evolve(state, event)
        return cls(rules, (*rounds, Round(len(rounds) + 1, tuple(entries), state.seats)))

    @cached_property
    def throws(self) -> list[Throw]:
        return [entry for entry in self._entries if isinstance(entry, Throw)]

    @cached_property
    def rolls(self) -> list[Throw]:
        """All that the seed gave, in order: the throws, then those of a roll-off."""
        roll_off = (entry for entry in self._entries if isinstance(entry, RolledOff))
        return [*self.throws, *(Throw(len(self.rounds), each.seat, each.dice) for each in roll_off)]

    @property
    def starters(self) -> int:
        """How many seats the opener was drawn from."""
        return len(self.rounds[-1].standings) - len(self._seats_of(Arrived))

    @property
    def margin(self) -> Margin | None:
        """What decided a game that closed with several players still in."""
        return next((entry.margin for entry in self._entries if isinstance(entry, Closed)), None)

    @property
    def bluffs(self) -> list[Throw]:
        return [throw for throw in self.throws if throw.is_bluff]

    @property
    def boldest_lie(self) -> Throw | None:
        """The claim farthest above its dice. Of equals, one that got through, then the earliest."""
        return max(self.bluffs, key=lambda throw: (throw.stretch, throw.got_through), default=None)

    @property
    def worst_call(self) -> Throw | None:
        """Of the true claims that were called, the one likeliest to be true. Of equals, the better dice."""
        wronged = (throw for throw in self.throws if throw.was_wrongly_called)
        return max(wronged, key=lambda throw: (self.ways_to_be_true(throw), throw.dice), default=None)

    @property
    def finishing_order(self) -> list[int]:
        """Seats, from the winner to the first one out."""
        return list(self.places)

    @property
    def places(self) -> dict[int, int]:
        """Each seat's place, best first. Someone who arrived and never sat in has none.

        Behind the winner, those still in go by strikes and then by calls won, and equals share a place.
        """
        gone, winners = self._seats_of(WentOut, Resigned), self._seats_of(Won)
        only_waited = set(self._seats_of(Arrived)) - set(self._seats_of(SatIn))
        merits = {
            seat: (
                len(gone) - gone.index(seat) if seat in gone else 0,
                seat not in winners,
                each.strikes,
                -each.calls_won,
            )
            for seat, each in enumerate(self.rounds[-1].standings)
            if seat not in only_waited
        }
        ranked = sorted(merits.values())
        return {seat: ranked.index(merits[seat]) + 1 for seat in sorted(merits, key=merits.__getitem__)}

    def ways_to_be_true(self, throw: Throw) -> int:
        """How many of the 36 ways that two dice fall would have backed its claim."""
        return sum(dice.ways for dice in RANKS if throw.claim and self.rules.stands(throw.claim, dice))

    def tally(self, seat: int) -> Tally:
        own = [throw for throw in self.throws if throw.seat == seat and throw.claim]
        called = [throw for throw in self.throws if throw.caller == seat]
        return Tally(
            claims=len(own),
            bluffs=sum(throw.is_bluff for throw in own),
            bluffs_through=sum(throw.got_through for throw in own),
            bluffs_caught=sum(throw.was_caught for throw in own),
            right_calls=sum(throw.was_caught for throw in called),
            wrong_calls=sum(throw.was_wrongly_called for throw in called),
        )

    def rolls_not_from(self, dice: SeededDice) -> list[Throw]:
        return [throw for number, throw in enumerate(self.rolls) if throw.dice != dice(number)]

    @cached_property
    def _entries(self) -> list[Entry]:
        return [entry for each in self.rounds for entry in each.entries]

    def _seats_of(self, *kinds: type[Arrived | SatIn | WentOut | Resigned | Won]) -> list[int]:
        return [entry.seat for entry in self._entries if isinstance(entry, kinds)]


def _note(entries: list[Entry], event: Event, before: State, round_number: int) -> None:
    match event:
        case Opened():
            pass
        case Rolled(seat, dice):
            _amend_last_throw(entries, believer=seat)
            entries.append(Throw(round_number, seat, dice))
        case Claimed(_, claim):
            assert before.cup is not None
            is_bluff, was_forced = not before.rules.stands(claim, before.cup), before.cup not in before.legal_claims
            _amend_last_throw(entries, claim=claim, is_bluff=is_bluff, was_forced=was_forced)
        case Called(seat=caller):
            _amend_last_throw(entries, caller=caller)
            entries.append(event)
        case _:
            entries.append(event)


def _amend_last_throw(entries: list[Entry], **changes: Any) -> None:
    for index, entry in reversed(list(enumerate(entries))):
        if isinstance(entry, Throw):
            entries[index] = replace(entry, **changes)
            return
