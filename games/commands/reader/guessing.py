"""From the models' scores and the turn to a proposal."""

from collections import defaultdict
from math import exp

from games.commands.intents import Intent, Proposal, Turn
from games.commands.reader import features
from games.commands.reader.examples import NONE, MoveLabel
from games.commands.reader.features import Masked
from games.commands.reader.model import Models
from games.commands.vocabulary import Word
from games.engine.moves import Call, Claim, Play, Resign, Roll
from games.engine.ranks import Rank
from games.engine.state import Step

# Chosen by cross-validation: see `train_reader --check`.
_SHARPNESS = 5.0  # Turns scores into chances.
_OUT_OF_STEP = 0.03  # How much less likely a move is at the wrong step.
_UNUSUAL = 0.1  # The same for a move out of turn, and a claim that is too low or comes before the roll.
_LEAST_FOR_A_MOVE = 0.13  # The chance of all moves together.
_LEAST_LEAD = 0.55  # The best move's share of that chance.
_LEAST_FOR_RESIGNING = 0.25
_LEAST_FOR_AN_INTENT = 0.5  # High enough that a wrong label is rarer than none.

_Meant = Play | Resign | Word


def guess(models: Models, message: Masked, turn: Turn) -> Proposal | None:
    if not message.tokens:
        return None
    ranks = tuple(mention.rank for mention in message.mentions)
    scores = models.meaning.scores(features.of_message(message))
    claimed = _claimed(models, message, turn)
    moves: dict[_Meant | None, float] = defaultdict(float)  # None gathers those that cannot be made.
    others = {}
    for label, score in scores.items():
        odds = exp(_SHARPNESS * score)
        if label in MoveLabel.__members__:
            move = _move(MoveLabel(label), claimed, turn)
            moves[move] += odds * _suitability(label, move, turn)
        else:
            others[label] = odds
    any_move = sum(moves.values())
    total = any_move + sum(others.values())
    other = max(others, key=others.__getitem__)

    if other == Intent.RESIGN.name and others[other] >= _LEAST_FOR_RESIGNING * total:
        return Proposal(Intent.RESIGN, Resign(), ranks)
    if any_move >= _LEAST_FOR_A_MOVE * total:
        move = max(moves, key=moves.__getitem__)
        if move and moves[move] >= _LEAST_LEAD * any_move:
            return Proposal(Intent.MOVE, move, ranks)
        if any_move > others[other]:
            return Proposal(Intent.UNDECIDED, None, ranks)
    if other in (NONE, Intent.RESIGN.name) or others[other] < _LEAST_FOR_AN_INTENT * total:
        return None
    return Proposal(Intent[other], None, ranks)


def work_out(word: Word, turn: Turn) -> Claim | Word:
    """TRUTH or LOWEST as a claim, where the turn gives it a rank. Any other word stays as it is."""
    if turn.step is Step.CLAIM:
        if word is Word.TRUTH and turn.dice:
            return Claim(turn.dice)
        if word is Word.LOWEST and turn.legal_claims:
            return Claim(min(turn.legal_claims))
    return word


def _claimed(models: Models, message: Masked, turn: Turn) -> Rank | None:
    """The mention that is most like a claim. A legal one comes before any that is not."""
    mentions = [
        mention for mention in message.mentions if not (turn.step is Step.DECIDE and mention.rank == turn.standing)
    ]
    mentions = [mention for mention in mentions if mention.rank in turn.legal_claims] or mentions
    best = max(
        mentions, key=lambda mention: models.claimed.scores(features.of_mention(message, mention))["YES"], default=None
    )
    return best.rank if best else None


def _move(label: MoveLabel, claimed: Rank | None, turn: Turn) -> _Meant | None:
    """What a label comes to at this turn, if anything."""
    match label, turn.step:
        case MoveLabel.ROLL, Step.DECIDE | None:
            return Roll()
        case MoveLabel.CALL, Step.DECIDE | None:
            return Call()
        case MoveLabel.ROLLCLAIM, Step.DECIDE | None:
            return Roll(claimed)
        case MoveLabel.CLAIM, Step.DECIDE if claimed:
            return Roll(claimed)
        case MoveLabel.CLAIM | MoveLabel.ROLLCLAIM, _ if claimed:
            return Claim(claimed)
        case MoveLabel.TRUTH | MoveLabel.LOWEST, Step.CLAIM | None:
            return work_out(Word[label], turn)
    return None


def _suitability(label: str, move: _Meant | None, turn: Turn) -> float:
    match move:
        case None:
            return _OUT_OF_STEP
        case Claim(rank) | Roll(rank) if rank and rank not in turn.legal_claims:
            return _UNUSUAL
        case Roll() if label == MoveLabel.CLAIM:
            return _UNUSUAL
    return 1.0 if turn.step else _UNUSUAL
