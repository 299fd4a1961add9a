from games.engine.moves import Resign
from games.letters import Post
from games.models import Seat
from games.services import lobby, turns
from games.services.sitting import Sitting


def resign(sitting: Sitting, seat: Seat, post: Post) -> None:
    """Leave a lobby, or give up a game."""
    if sitting.table.is_lobby:
        lobby.leave(sitting, seat, post)
    else:
        turns.move(sitting, seat, Resign(), post)
