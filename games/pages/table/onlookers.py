"""What a table's page offers someone who is not in its game, and the requests that it shows the host."""

from dataclasses import dataclass

from django.http import QueryDict

from games.letters import Letters
from games.models import Player, Watcher
from games.services.refused import Refused
from games.services.sitting import Sitting
from games.services.tables import arrivals, watching

ACTIONS = ("watch", "unwatch", "admit", "refuse")


@dataclass(frozen=True)
class Request:
    pk: int
    name: str


@dataclass(frozen=True)
class Onlooking:
    """For one viewer's own eyes."""

    requests: tuple[Request, ...] = ()
    may_watch: bool = False
    may_ask: bool = False
    is_watching: bool = False
    is_asking: bool = False
    was_refused: bool = False

    @classmethod
    def of(cls, sitting: Sitting, viewer: Player | None) -> "Onlooking":
        table = sitting.table
        if not table.is_playing or table.is_practice or (viewer and viewer.pk in table.barred):
            return cls()
        has_seats = not arrivals.obstacle_for(sitting, viewer)
        if viewer is None:
            return cls(may_watch=True, may_ask=has_seats)
        if any(seat.player == viewer and seat.active for seat in sitting.people):
            requests = arrivals.open_requests(sitting) if table.host_id == viewer.pk else []
            return cls(tuple(Request(each.pk, each.name) for each in requests))
        watcher = table.watchers.filter(player=viewer).first() or Watcher()
        is_asking, was_refused = has_seats and arrivals.is_open(watcher), watcher.request == Watcher.Request.REFUSED
        may_ask = has_seats and not (is_asking or was_refused)
        return cls((), True, may_ask, watcher.is_watching, is_asking, was_refused)


def act(sitting: Sitting, player: Player, form: QueryDict, letters: Letters) -> None:
    match form.get("do"):
        case "watch":
            watching.watch(sitting, player, letters)
        case "unwatch" if sitting.table.is_finished:  # Its code may be another table's by now.
            raise Refused("moves.game_over")
        case "unwatch":
            watching.stop(player, letters, sitting.table.code)
        case action:
            host = sitting.seat_of(player)
            request = arrivals.request_with(sitting, host, pk=form.get("request"))
            (arrivals.admit if action == "admit" else arrivals.refuse)(sitting, host, request, letters)
