from games.models.players import Player, PlayerContact
from games.models.seats import Remark, Seat
from games.models.tables import Heartbeat, Table, TableEvent

__all__ = ["Heartbeat", "Player", "PlayerContact", "Remark", "Seat", "Table", "TableEvent"]
