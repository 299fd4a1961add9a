"""A table as anyone with its link may see it."""

from typing import Any

from games.engine.events import Rolled
from games.engine.records import dump_event
from games.engine.rules import switches_of
from games.engine.state import SeatScore
from games.engine.view import View
from games.services.sitting import Sitting
from games.services.tables import closing_time


def table_data(sitting: Sitting) -> dict[str, Any]:
    table, names = sitting.table, sitting.names
    view = View.of(table.state, None) if table.has_begun else None
    scores = view.seats if view else [SeatScore()] * len(names)
    is_running = view is not None and table.is_playing
    return {
        "code": table.code,
        "status": table.status,
        "held_by_bot": [seat.name for seat in sitting.seats if seat.active and seat.held_by_bot],
        "rules": {
            "strikes": table.strikes,
            "turn_seconds": None if table.is_practice else table.turn_length.total_seconds(),
            **switches_of(table),
            **closing_time.as_asked(table),
        },
        "players": [
            {
                "name": seat.name,
                "strikes": score.strikes,
                "out": score.out,
                "bot": seat.bot or None,
                "calls_won": score.calls_won,
                "waiting": score.waiting and not score.out,
            }
            for seat, score in zip(sitting.seats, scores, strict=True)
        ],
        "turn": {"player": sitting.mover.name, "step": view.step} if view and is_running else None,
        "claim": str(view.claim) if view and is_running and view.claim else None,
        "winner": names[view.winner] if view and view.winner is not None else None,
        "abandoned": bool(view and view.abandoned),
        "ends_at": table.ends_at,
        "last_round": bool(view and is_running and view.closing),
        "paused_until": table.paused_until if is_running else None,
        "dice": {
            "seed_hash": table.seed_hash,
            "seating": table.seating or None,
            "seed": table.seed if table.is_finished else None,
            "later_seeds": [
                {
                    "first_roll": later.first_roll,
                    "seed_hash": later.seed_hash,
                    "seed": later.seed if table.is_finished else None,
                }
                for later in table.reseedings
            ],
        },
        "events": [
            dump_event(event) | ({"dice": None} if isinstance(event, Rolled) and not table.is_finished else {})
            for event in table.history()
        ],
    }
