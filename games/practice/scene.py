"""A practice game as its player may see it. Uncalled dice enter only through the player's own `View`."""

from dataclasses import dataclass
from enum import StrEnum, auto
from functools import cached_property

from games.bots.coach.advice import Advice, Option, advise
from games.bots.coach.review import Review, review
from games.bots.levels import Level
from games.bots.occasions import occasion_of
from games.engine.events import Called, Claimed, Event, Opened, Rolled, Won
from games.engine.moves import Claim
from games.engine.state import Step
from games.engine.view import View
from games.pages.ladder import Rung, ladder_of
from games.practice.models import BOT, RULES, YOU, PracticeGame
from games.services.tables import coaching
from notifications.wording import Phrase, paragraphs, phrase


class Phase(StrEnum):
    SHAKE = auto()
    CLAIM = auto()
    DECIDE = auto()
    REVEAL = auto()
    REVIEW = auto()


@dataclass(frozen=True)
class Ledger:
    """From the starting chance to the result, in whole points that add up."""

    start: int
    cost: int
    result: int

    @property
    def luck(self) -> int:
        return self.result - self.start + self.cost

    @property
    def luck_share(self) -> float:
        """Luck's share of all that moved the player's chances."""
        return abs(self.luck) / (abs(self.luck) + self.cost) if self.cost else 1.0


@dataclass(frozen=True)
class Scene:
    level: Level
    position: str
    coached: bool
    between_rounds: bool
    view: View
    events: tuple[Event, ...]  # Without the rolls.
    review: Review

    @classmethod
    def of(cls, game: PracticeGame) -> "Scene":
        level, history = Level(game.level), game.history
        return cls(
            level=level,
            position=game.position,
            coached=game.coached,
            between_rounds=game.between_rounds,
            view=View.of(game.state, YOU),
            events=tuple(event for event in history if not isinstance(event, Rolled)),
            review=review(RULES, history, YOU, level),
        )

    @property
    def names(self) -> list[str]:
        return [str(phrase("practice_page.you")), str(phrase("bots.name", level=self.level))]

    @cached_property
    def phase(self) -> Phase:
        if self.between_rounds:
            return Phase.REVEAL if self.call else Phase.SHAKE
        if self.view.winner is not None:
            return Phase.REVIEW
        return Phase.CLAIM if self.view.step is Step.CLAIM else Phase.DECIDE

    @cached_property
    def rounds(self) -> list[tuple[int, list[Claimed | Called]]]:
        """What was said aloud in each round that has any, numbered, and the latest first."""
        rounds: list[list[Claimed | Called]] = []
        for event in self.events:
            if isinstance(event, Opened):
                rounds.append([])
            elif isinstance(event, Claimed | Called):
                rounds[-1].append(event)
        return [(number, said) for number, said in enumerate(rounds, 1) if said][::-1]

    @property
    def round(self) -> int:
        called = sum(seat.strikes for seat in self.view.seats)
        return called + (self.phase not in (Phase.REVEAL, Phase.REVIEW))

    @cached_property
    def call(self) -> Called | None:
        """The latest call, if there has been one."""
        return next((event for event in reversed(self.events) if isinstance(event, Called)), None)

    @property
    def occasion(self) -> str | None:
        """What the bot has a line about, if anything."""
        if self.phase is Phase.REVEAL:
            return occasion_of(self.call, BOT)
        if self.view.winner is not None:
            return occasion_of(Won(self.view.winner), BOT)
        return None if self.review.decisions else occasion_of(None, BOT)

    @cached_property
    def advice(self) -> Advice | None:
        is_choosing = self.phase in (Phase.CLAIM, Phase.DECIDE)
        return advise(self.view, self.level) if self.coached and is_choosing else None

    @property
    def recommendation(self) -> Phrase | None:
        return coaching.recommendation(self.advice) if self.advice else None

    @property
    def reasons(self) -> list[str]:
        """The coach's paragraphs. The last says what a perfect player would do."""
        if not self.advice:
            return []
        return paragraphs([coaching.reasons(self.advice, self.view, self.level, self.names[BOT])])

    @property
    def ladder(self) -> list[tuple[Rung, Option | None]]:
        """Each rung, with the coach's opinion of claiming it."""
        options = {option.move: option for option in self.advice.against_opponent} if self.advice else {}
        return [(rung, options.get(Claim(rung.rank))) for rung in ladder_of(self.view)]

    @property
    def verdict(self) -> Phrase | None:
        """The coach's opinion of the latest choice."""
        return coaching.verdict_on(self.review.decisions[-1], self.names[BOT]) if self.review.decisions else None

    @property
    def ledger(self) -> Ledger:
        return Ledger(round(100 * self.review.start), round(100 * self.review.cost), 100 if self.review.won else 0)
