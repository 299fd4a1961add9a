"""A finished game, read back: each roll with its claim and its fate. It knows every roll, so it is for no live page."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from games.engine.dice import SeededDice
from games.engine.events import Called, Claimed, Event, Opened, Resigned, Rolled, TimedOut, WentOut, Won
from games.engine.ranks import RANKS, Rank
from games.engine.rules import HouseRules
from games.engine.state import SeatScore, State, evolve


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


Entry = Throw | Called | TimedOut | Resigned | WentOut | Won


@dataclass(frozen=True, slots=True)
class Round:
    number: int
    entries: tuple[Entry, ...]
    standings: tuple[SeatScore, ...]  # As it ended.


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
        state = State.seated(rules, seats)
        rounds: list[Round] = []
        entries: list[Entry] = []
        for event in events:
            if isinstance(event, Opened) and entries:
                rounds.append(Round(len(rounds) + 1, tuple(entries), state.seats))
                entries = []
            _note(entries, event, state, len(rounds) + 1)
            state = evolve(state, event)
        return cls(rules, (*rounds, Round(len(rounds) + 1, tuple(entries), state.seats)))

    @cached_property
    def throws(self) -> list[Throw]:
        return [entry for each in self.rounds for entry in each.entries if isinstance(entry, Throw)]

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
        """Seats, from the last one standing to the first one out."""
        entries = (entry for each in self.rounds for entry in each.entries)
        gone = [entry.seat for entry in entries if isinstance(entry, WentOut | Resigned)]
        return [seat for seat in range(len(self.rounds[-1].standings)) if seat not in gone] + gone[::-1]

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
        return [throw for number, throw in enumerate(self.throws) if throw.dice != dice(number)]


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
