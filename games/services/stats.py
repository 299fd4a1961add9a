"""A player's record. Only finished games count, since a running one's bluffs are secret."""

from collections import defaultdict
from dataclasses import asdict, dataclass, field

from games.accounts.models import every_seat_of
from games.engine.events import Event
from games.engine.recap import Recap
from games.engine.records import load_event
from games.letters import Post
from games.models import Player, Seat, Table, TableEvent

LATEST_GAMES = 500
MOST_RIVALS = 5


@dataclass
class Rival:
    """Head to head, a game goes to whichever of the two lasted longer."""

    name: str
    won: int = 0
    lost: int = 0


@dataclass
class Record:
    games: int = 0
    wins: int = 0
    bluffs_through: int = 0
    bluffs_caught: int = 0
    calls: int = 0
    right_calls: int = 0
    rivals: list[Rival] = field(default_factory=list)  # Those played most often.
    practice_games: int = 0
    practice_wins: int = 0


def tell(player: Player, post: Post) -> None:
    post.answer.say("stats.record", record=asdict(record_of(player)))


def record_of(player: Player) -> Record:
    finished = every_seat_of(player).filter(table__status=Table.Status.FINISHED, table__saved_state__isnull=False)
    seats = list(finished.select_related("table").reverse()[:LATEST_GAMES])
    decided = [seat for seat in seats if seat.table.state.winner is not None]
    practice = [seat for seat in decided if seat.table.is_practice]
    record = _with_friends([seat for seat in decided if not seat.table.is_practice])
    record.practice_games, record.practice_wins = len(practice), sum(map(_has_won, practice))
    return record


def _with_friends(seats: list[Seat]) -> Record:
    """`seats` is latest first, so a rival goes by the name that they last used."""
    tables = [seat.table_id for seat in seats]
    events: dict[int, list[Event]] = defaultdict(list)
    for table_id, stored in (
        TableEvent.objects.filter(table__in=tables).order_by("number").values_list("table", "record")
    ):
        events[table_id].append(load_event(stored))
    company: dict[int, list[Seat]] = defaultdict(list)
    for other in Seat.objects.filter(table__in=tables, player__isnull=False):
        company[other.table_id].append(other)

    record = Record(games=len(seats), wins=sum(map(_has_won, seats)))
    rivals: dict[int | None, Rival] = {}
    own = set(seats)
    for seat in seats:
        recap = Recap.of(seat.table.rules, len(seat.table.state.seats), events[seat.table_id])
        tally, place = recap.tally(seat.position), recap.finishing_order.index
        record.bluffs_through += tally.bluffs_through
        record.bluffs_caught += tally.bluffs_caught
        record.calls += tally.right_calls + tally.wrong_calls
        record.right_calls += tally.right_calls
        for other in company[seat.table_id]:
            if other not in own:
                rival = rivals.setdefault(other.player_id, Rival(other.name))
                rival.won += place(seat.position) < place(other.position)
                rival.lost += place(seat.position) > place(other.position)
    record.rivals = sorted(rivals.values(), key=lambda rival: (-rival.won - rival.lost, rival.name))[:MOST_RIVALS]
    return record


def _has_won(seat: Seat) -> bool:
    return seat.table.state.winner == seat.position
