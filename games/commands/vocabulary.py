"""Everything that a message can mean. The moves are the engine's own: `Roll`, `Claim`, `Call` and `Resign`."""

from dataclasses import dataclass, field
from datetime import time, timedelta
from enum import StrEnum, auto

from games.bots.levels import Level
from games.engine.moves import Play, Resign
from games.engine.ranks import Rank
from games.terms import Following


class Word(StrEnum):
    """A command that takes no argument."""

    BEGIN = auto()
    STATUS = auto()
    RULES = auto()
    COMMANDS = auto()
    HINT = auto()
    REMATCH = auto()
    STATS = auto()
    LINK = auto()
    BACK = auto()
    PAUSE = auto()
    RESUME = auto()
    FINISH = auto()
    NUDGE = auto()
    STOP = auto()
    START = auto()
    YES = auto()
    NO = auto()
    OK = auto()  # Agrees as YES does, and is no carrier's keyword.
    TRUTH = auto()  # These two are claims, whose rank depends on the turn.
    LOWEST = auto()


@dataclass(frozen=True)
class New:
    """None leaves the default. Numbers are as typed: the lobby holds them to the rules' ranges."""

    strikes: int | None = None
    turn: timedelta | None = None
    ties: bool = False
    exact: bool = False
    autoplay: bool = False
    quick: bool = False
    ends_after: timedelta | None = None
    ends_on: int | None = None  # Monday is 0.
    ends_time: time | None = None  # On that day. None is its evening.


@dataclass(frozen=True)
class SetRules:
    """What `options` leaves at its default stays as it is. `off` names house rules to drop, or "ends"."""

    options: New
    off: tuple[str, ...] = ()


@dataclass(frozen=True)
class Join:
    """The table is the reading's `code`."""

    name: str = ""


@dataclass(frozen=True)
class AddBot:
    level: Level | None = None


@dataclass(frozen=True)
class Practice:
    level: Level | None = None


@dataclass(frozen=True)
class Kick:
    name: str


@dataclass(frozen=True)
class MakeHost:
    name: str


@dataclass(frozen=True)
class Admit:
    """The host's word on someone who asks for a seat. With no name, on the only one who is asking."""

    name: str = ""
    on: bool = True


@dataclass(frozen=True)
class Watch:
    on: bool = True


@dataclass(frozen=True)
class Reclaim:
    """Asks for the seat of that name, from a new phone or mailbox."""

    name: str = ""


@dataclass(frozen=True)
class Invite:
    """Each as it was typed: an email address or a phone number."""

    address: str
    more: tuple[str, ...] = ()


@dataclass(frozen=True)
class Connect:
    """Bare, it asks for a code. With the eight digits, it joins two accounts."""

    digits: str = ""


@dataclass(frozen=True)
class SetName:
    name: str


@dataclass(frozen=True)
class SetZone:
    zone: str  # An IANA name.


@dataclass(frozen=True)
class SetLanguage:
    code: str  # The name of its folder.


@dataclass(frozen=True)
class Via:
    channel: str  # Its name in the registry.


@dataclass(frozen=True)
class QuietHours:
    start: time
    end: time


@dataclass(frozen=True)
class QuietWeekends:
    on: bool = True


@dataclass(frozen=True)
class QuietOff:
    pass


@dataclass(frozen=True)
class AwayFor:
    span: timedelta


@dataclass(frozen=True)
class AwayUntil:
    weekday: int  # Monday is 0.


@dataclass(frozen=True)
class AwayBot:
    pass


@dataclass(frozen=True)
class Follow:
    level: Following


@dataclass(frozen=True)
class AutoCall:
    lowest: Rank


@dataclass(frozen=True)
class AutoRoll:
    highest: Rank


@dataclass(frozen=True)
class AutoOff:
    pass


@dataclass(frozen=True)
class Say:
    text: str


@dataclass(frozen=True)
class Mute:
    name: str
    on: bool = True


@dataclass(frozen=True)
class Moves:
    """A move for each of several tables. Each reading has its code."""

    each: tuple["Reading", ...]


@dataclass(frozen=True)
class Seek:
    """PLAY: look for strangers to play, or stop looking."""

    on: bool = True


@dataclass(frozen=True)
class Block:
    name: str
    on: bool = True


@dataclass(frozen=True)
class Report:
    """A name and then a reason. Names may hold spaces, so only the table can tell where one ends."""

    words: str


@dataclass(frozen=True)
class Support:
    words: str = ""


@dataclass(frozen=True)
class Leaderboard:
    """Opts in or out. With None, it asks who leads."""

    on: bool | None = None


@dataclass(frozen=True)
class LeagueNew:
    name: str
    options: New
    rounds: int | None = None
    is_weekly: bool = True


@dataclass(frozen=True)
class LeagueSet:
    """What it does not name stays as it is."""

    rules: SetRules = SetRules(New())
    rounds: int | None = None
    is_weekly: bool | None = None


class LeagueAction(StrEnum):
    STANDINGS = auto()
    BEGIN = auto()
    SKIP = auto()
    LEAVE = auto()
    BACK = auto()
    REMOVE = auto()
    HOST = auto()
    SAY = auto()
    INVITE = auto()
    CLOSE = auto()


@dataclass(frozen=True)
class LeagueOrder:
    """For the league that the reading's `code` names, or the sender's only one. The time is that of a BEGIN."""

    action: LeagueAction
    words: str = ""
    weekday: int | None = None  # Monday is 0.
    is_tomorrow: bool = False
    at: time | None = None


@dataclass(frozen=True)
class Malformed:
    """A keyword, in capitals, whose argument is missing or cannot be read."""

    keyword: str


@dataclass(frozen=True)
class Unknown:
    """Plays nothing, and gets a hint. `near` is the one move that it came close to."""

    near: Play | Resign | None = None


@dataclass(frozen=True)
class Ignored:
    """No person wrote it, so it gets no answer."""


Quiet = QuietHours | QuietWeekends | QuietOff
Away = AwayFor | AwayUntil | AwayBot
Auto = AutoCall | AutoRoll | AutoOff
Hosting = SetRules | AddBot | Kick | MakeHost | Admit
InLeague = LeagueNew | LeagueSet | LeagueOrder
TableCommand = New | Join | Watch | Reclaim | Practice | Hosting | Invite | Away | Auto | Say | Mute | InLeague
AmongStrangers = Seek | Block | Report | Support | Leaderboard
Setting = SetName | SetZone | SetLanguage | Quiet | Follow | Via | Connect
Command = Play | Resign | Moves | Word | TableCommand | AmongStrangers | Setting | Malformed | Unknown | Ignored


@dataclass(frozen=True)
class Reading:
    command: Command
    code: str | None = None  # The table that the message names, in capitals.
    words: str = field(default="", compare=False)  # What the sender wrote, less any greeting, banner or signature.
