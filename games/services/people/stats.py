"""A player's record. Only finished games count, since a running one's bluffs are secret."""

from collections import defaultdict
from dataclasses import asdict, dataclass, field
from typing import NamedTuple

from games.engine.recap import Recap
from games.letters import Letters
from games.models import Player, Result, Seat, Table
from games.models.accounts import every_seat_of
from games.services.sitting import Sitting

LATEST_GAMES = 500
MOST_RIVALS = 5


@dataclass
class Rival:
    """Head to head, a game goes to whichever of the two was placed higher."""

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


class _Played(NamedTuple):
    """Only the columns that a record needs. Whole seats and tables would take many times the memory."""

    seat_id: int
    table_id: int
    is_practice: bool
    place: int
    bluffs_through: int
    bluffs_caught: int
    right_calls: int
    wrong_calls: int


_PLAYED_COLUMNS = ("pk", "table", "table__is_practice", *(f"result__{name}" for name in _Played._fields[3:]))


def tell(player: Player, letters: Letters) -> None:
    letters.answer.say("stats.record", record=asdict(record_of(player)))


def keep_results(sitting: Sitting) -> None:
    """For a game that has just ended. One that nobody won counts for nobody."""
    table = sitting.table
    if table.state.winner is None:
        return
    recap = Recap.of(table.rules, len(sitting.seats), table.history())
    Result.objects.bulk_create(
        Result(seat=sitting.seats[position], place=place, **asdict(recap.tally(position)))
        for position, place in recap.places.items()
    )


def record_of(player: Player) -> Record:
    finished = every_seat_of(player).filter(table__status=Table.Status.FINISHED, table__saved_state__isnull=False)
    latest = map(_Played._make, finished.reverse().values_list(*_PLAYED_COLUMNS)[:LATEST_GAMES])
    # There is no result if nobody won, or if they arrived too late to sit in.
    decided = [each for each in latest if each.place is not None]
    practice = [each for each in decided if each.is_practice]
    with_friends = [each for each in decided if not each.is_practice]
    return Record(
        games=len(with_friends),
        wins=sum(each.place == 1 for each in with_friends),
        bluffs_through=sum(each.bluffs_through for each in with_friends),
        bluffs_caught=sum(each.bluffs_caught for each in with_friends),
        calls=sum(each.right_calls + each.wrong_calls for each in with_friends),
        right_calls=sum(each.right_calls for each in with_friends),
        rivals=_rivals(with_friends),
        practice_games=len(practice),
        practice_wins=sum(each.place == 1 for each in practice),
    )


def _rivals(played: list[_Played]) -> list[Rival]:
    """`played` is latest first, so a rival goes by the name that they last used."""
    others = Seat.objects.filter(table__in=[each.table_id for each in played], player__isnull=False)
    others = others.filter(result__isnull=False).exclude(pk__in=[each.seat_id for each in played])
    company: dict[int, list[tuple[int, str, int]]] = defaultdict(list)
    for table_id, player_id, name, place in others.values_list("table", "player", "name", "result__place"):
        company[table_id].append((player_id, name, place))

    rivals: dict[int, Rival] = {}
    for own in played:
        for player_id, name, place in company[own.table_id]:
            rival = rivals.setdefault(player_id, Rival(name))
            rival.won += own.place < place
            rival.lost += own.place > place
    return sorted(rivals.values(), key=lambda rival: (-rival.won - rival.lost, rival.name))[:MOST_RIVALS]
