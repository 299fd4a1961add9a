"""A player's record. Only finished games count, since a running one's bluffs are secret."""

from collections import defaultdict
from dataclasses import asdict, dataclass, field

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
    latest = finished.select_related("result", "table").defer("table__saved_state").reverse()[:LATEST_GAMES]
    # There is none if nobody won, or if they arrived too late to sit in.
    decided = [seat for seat in latest if hasattr(seat, "result")]
    practice = [seat.result for seat in decided if seat.table.is_practice]
    with_friends = [seat for seat in decided if not seat.table.is_practice]
    results = [seat.result for seat in with_friends]
    return Record(
        games=len(results),
        wins=sum(result.is_win for result in results),
        bluffs_through=sum(result.bluffs_through for result in results),
        bluffs_caught=sum(result.bluffs_caught for result in results),
        calls=sum(result.right_calls + result.wrong_calls for result in results),
        right_calls=sum(result.right_calls for result in results),
        rivals=_rivals(with_friends),
        practice_games=len(practice),
        practice_wins=sum(result.is_win for result in practice),
    )


def _rivals(seats: list[Seat]) -> list[Rival]:
    """`seats` is latest first, so a rival goes by the name that they last used."""
    others = Seat.objects.filter(table__in=[seat.table_id for seat in seats], player__isnull=False)
    others = others.filter(result__isnull=False).exclude(pk__in=[seat.pk for seat in seats])
    company: dict[int, list[tuple[int, str, int]]] = defaultdict(list)
    for table_id, player_id, name, place in others.values_list("table", "player", "name", "result__place"):
        company[table_id].append((player_id, name, place))

    rivals: dict[int, Rival] = {}
    for seat in seats:
        for player_id, name, place in company[seat.table_id]:
            rival = rivals.setdefault(player_id, Rival(name))
            rival.won += seat.result.place < place
            rival.lost += seat.result.place > place
    return sorted(rivals.values(), key=lambda rival: (-rival.won - rival.lost, rival.name))[:MOST_RIVALS]
