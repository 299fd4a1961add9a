from games.models.accounts import KnownAs, SecondSeat
from games.models.blocks import Block
from games.models.former import FormerAddress, FormerPlayer, FormerSeat
from games.models.players import Player, PlayerContact
from games.models.questions import Question
from games.models.reclaims import SeatRequest
from games.models.results import Result
from games.models.seats import Invitation, Remark, Seat
from games.models.submissions import Submission
from games.models.tables import Heartbeat, Table, TableEvent, Timer
from games.models.watchers import Watcher

__all__ = [
    "Block",
    "FormerAddress",
    "FormerPlayer",
    "FormerSeat",
    "Heartbeat",
    "Invitation",
    "KnownAs",
    "Player",
    "PlayerContact",
    "Question",
    "Remark",
    "Result",
    "Seat",
    "SeatRequest",
    "SecondSeat",
    "Submission",
    "Table",
    "TableEvent",
    "Timer",
    "Watcher",
]
