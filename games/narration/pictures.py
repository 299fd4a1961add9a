"""What an email's HTML part draws beside the words."""

from collections.abc import Sequence
from typing import Any

from games.engine.events import Called, Event
from games.models import Seat
from games.services.sitting import Sitting


def for_email(sitting: Sitting, seat: Seat, events: Sequence[Event], *, show_dice: bool) -> dict[str, Any]:
    table, view = sitting.table, seat.view
    return {
        "code": table.code,
        "table_url": table.url,
        "claim": view.claim,
        "dice": view.dice if show_dice else None,
        "reveal": next((event for event in reversed(events) if isinstance(event, Called)), None),
        "strikes_to_lose": table.strikes,
        "seats": [
            {
                "name": other.name,
                "strikes": score.strikes,
                "out": score.out,
                "waiting": score.waiting,
                "you": other == seat,
                "to_move": other.position == view.mover,
            }
            for other, score in zip(sitting.seats, view.seats, strict=True)
        ],
    }
