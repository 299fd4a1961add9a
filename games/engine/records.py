"""States and events as JSON. Stored games depend on these names: add to them, and never rename."""

from collections.abc import Callable
from dataclasses import asdict, fields
from typing import Any

from games.engine import events
from games.engine.events import Event
from games.engine.ranks import Rank
from games.engine.rules import HouseRules
from games.engine.state import SeatScore, State, Step

Record = dict[str, Any]

_EVENT_TYPES: dict[str, type[Event]] = {
    "opened": events.Opened,
    "rolled": events.Rolled,
    "claimed": events.Claimed,
    "called": events.Called,
    "timed_out": events.TimedOut,
    "resigned": events.Resigned,
    "went_out": events.WentOut,
    "won": events.Won,
    "arrived": events.Arrived,
    "sat_in": events.SatIn,
    "last_round": events.LastRound,
    "closed": events.Closed,
    "rolled_off": events.RolledOff,
    "abandoned": events.Abandoned,
}
_EVENT_KINDS = {event_type: kind for kind, event_type in _EVENT_TYPES.items()}
_READERS: dict[str, Callable[[str], object]] = {
    **dict.fromkeys(("claim", "previous_claim", "cup", "dice"), Rank.parse),
    "margin": events.Margin,
}


def kind_of(event: Event) -> str:
    return _EVENT_KINDS[type(event)]


def dump_event(event: Event) -> Record:
    return {"kind": kind_of(event)} | _dump_fields(event)


def load_event(record: Record) -> Event:
    values = _load_fields(record)
    return _EVENT_TYPES[values.pop("kind")](**values)


def dump_state(state: State) -> Record:
    seats = [[seat.strikes, seat.timeouts, seat.out, seat.calls_won, seat.waiting] for seat in state.seats]
    return _dump_fields(state) | {"rules": asdict(state.rules), "seats": seats, "step": state.step.value}


def load_state(record: Record) -> State:
    nested: Record = {
        "rules": HouseRules(**record["rules"]),
        "seats": tuple(SeatScore(*seat) for seat in record["seats"]),
        "step": Step(record["step"]),
    }
    return State(**_load_fields(record) | nested)


def _dump_fields(source: Event | State) -> Record:
    values = ((field.name, getattr(source, field.name)) for field in fields(source))
    return {name: str(value) if isinstance(value, Rank | events.Margin) else value for name, value in values}


def _load_fields(record: Record) -> Record:
    return {name: _READERS[name](value) if value and name in _READERS else value for name, value in record.items()}
