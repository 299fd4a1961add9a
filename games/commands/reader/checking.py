"""Cross-validation: each example is read by models that were fitted without it."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from random import Random

from games.commands.intents import Intent, Proposal, Turn
from games.commands.reader.examples import NONE, Example, MoveLabel
from games.commands.reader.guessing import guess
from games.commands.reader.training import fit
from games.commands.vocabulary import Command
from games.engine.moves import Call, Claim, Resign, Roll
from games.engine.ranks import RANKS
from games.engine.rules import HouseRules
from games.engine.state import Step

FOLDS = 10


@dataclass(frozen=True)
class Trial:
    example: Example
    meant: Command | None  # The move, if the example is one.
    proposal: Proposal | None

    @property
    def asked(self) -> Command | None:
        return self.proposal.command if self.proposal else None

    @property
    def is_right(self) -> bool:
        if self.example.is_move:
            return self.asked is not None and self.asked == self.meant
        return self.example.label == (self.proposal.intent.name if self.proposal else NONE)


def cross_validate(examples: Sequence[Example], folds: int = FOLDS) -> Iterator[Trial]:
    chance = Random(0)
    shuffled = chance.sample(examples, len(examples))
    for fold in range(folds):
        models = fit([example for index, example in enumerate(shuffled) if index % folds != fold])
        for example in shuffled[fold::folds]:
            turn, meant = _staged(example, chance)
            yield Trial(example, meant, guess(models, example.masked, turn))


def figures(trials: Sequence[Trial]) -> Iterator[tuple[str, int, int]]:
    """What was counted, how many, and of how many."""
    moves = [trial for trial in trials if trial.example.is_move]
    others = [trial for trial in trials if not trial.example.is_move]
    yield "Moves asked back rightly", sum(trial.is_right for trial in moves), len(moves)
    yield "Moves asked back wrongly", sum(bool(trial.asked) and not trial.is_right for trial in moves), len(moves)
    yield "Others asked about a move", sum(bool(trial.asked) for trial in others), len(others)
    yield "Others given their own label", sum(trial.is_right for trial in others), len(others)
    mistaken = (trial.proposal is not None and not trial.is_right for trial in others)
    yield "Others given another label", sum(mistaken), len(others)
    by_label: dict[str, Counter[bool]] = defaultdict(Counter)
    for trial in trials:
        by_label[trial.example.label][trial.is_right] += 1
    for label, counts in sorted(by_label.items()):
        yield f"  {label}", counts[True], counts.total()


def _staged(example: Example, chance: Random) -> tuple[Turn, Command | None]:
    """A turn at which the example could have been written, and the move that it makes there."""
    claimed = example.claimed.rank if example.claimed else None
    mentioned = [mention.rank for mention in example.masked.mentions]
    standings = RANKS[: RANKS.index(claimed)] if claimed else RANKS[:-1]
    if example.label in (MoveLabel.ROLL, MoveLabel.CALL) and mentioned:
        standings = (mentioned[0],)
    standing = chance.choice(standings) if standings else None
    legal = HouseRules().legal_claims(standing)
    dice = chance.choice(legal)
    deciding, claiming = Turn(Step.DECIDE, standing, None, legal), Turn(Step.CLAIM, standing, dice, legal)
    either = chance.choice((deciding, claiming))
    staged: dict[str, tuple[Turn, Command | None]] = {
        MoveLabel.ROLL: (deciding, Roll()),
        MoveLabel.CALL: (deciding, Call()),
        MoveLabel.ROLLCLAIM: (deciding, Roll(claimed) if claimed else None),
        MoveLabel.CLAIM: (claiming, Claim(claimed) if claimed else None),
        MoveLabel.TRUTH: (claiming, Claim(dice)),
        MoveLabel.LOWEST: (claiming, Claim(legal[0])),
        Intent.RESIGN.name: (either, Resign()),
    }
    return staged.get(example.label, (either, None))
