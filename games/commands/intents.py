"""What the reader can propose for words that the grammar does not play, and what it is told of the turn."""

from dataclasses import dataclass
from enum import StrEnum, auto

from games.commands.vocabulary import Command, Word
from games.engine.ranks import RANKS, Rank
from games.engine.state import Step


class Intent(StrEnum):
    MOVE = auto()  # The proposal's `command` is the move, with any rank worked out.
    RESIGN = auto()
    UNDECIDED = auto()  # About their move, without making one: "should I call?"

    # Questions.
    WHOSE_TURN = auto()  # Also: what is the claim, what is happening.
    TIME_LEFT = auto()
    MY_DICE = auto()
    STRIKES = auto()
    WHO_IS_HERE = auto()
    WHAT_IS_ROLL = auto()
    WHAT_IS_CALL = auto()
    WHAT_IS_MIA = auto()
    HOW_TO_CLAIM = auto()  # Also: may I lie, what if my dice are too low.
    RANK_ORDER = auto()  # With two `ranks`: which of them is higher.
    HOW_TO_PLAY = auto()
    HOW_TO_LEAVE = auto()
    HOW_TO_INVITE = auto()
    WHO_SEES_DICE = auto()  # Also: are the dice fair.
    WHO_ARE_YOU = auto()  # Also: is this a person, what is this, why am I getting these.
    WHAT_IT_COSTS = auto()

    # Wishes. The proposal's `command` is set where the words say enough for one.
    BE_AWAY = auto()
    COME_BACK = auto()
    CHANGE_HOURS = auto()  # "These texts come too late."
    CHANGE_NAME = auto()
    FEWER_MESSAGES = auto()
    NEW_GAME = auto()
    PLAY_A_BOT = auto()
    PLAY_AGAIN = auto()
    BEGIN = auto()
    CHANGE_RULES = auto()
    PAUSE = auto()
    FINISH = auto()
    NUDGE = auto()
    HAND_OVER = auto()
    NEW_NUMBER = auto()
    CHANGE_CHANNEL = auto()
    FIND_PEOPLE = auto()
    STOP_LOOKING = auto()
    WANT_A_PERSON = auto()
    COMPLAINT = auto()  # About another player.

    # Answers to an invitation or a question of ours, in their own words.
    ACCEPT = auto()
    DECLINE = auto()

    TABLE_TALK = auto()  # Meant for the other players.
    THANKS = auto()  # A greeting or a courtesy, with nothing to act on.


YES_OR_NO: dict[Command, Intent] = {Word.YES: Intent.ACCEPT, Word.OK: Intent.ACCEPT, Word.NO: Intent.DECLINE}


@dataclass(frozen=True)
class Turn:
    """What the writer could see. With no `step`, it is not their move."""

    step: Step | None = None
    standing: Rank | None = None
    dice: Rank | None = None
    legal_claims: tuple[Rank, ...] = RANKS
    names: tuple[str, ...] = ()  # The other players'.


@dataclass(frozen=True)
class Proposal:
    """A guess. Whatever would change something is asked back first."""

    intent: Intent
    command: Command | None = None
    ranks: tuple[Rank, ...] = ()  # Those that the words mention, in order.
