"""One line of `parse --batch`: a message with its turn in, and what the game would do with it out."""

import json
from collections.abc import Mapping, Sequence
from typing import Any

from games.commands.intents import Intent, Proposal, Turn
from games.commands.notation import write
from games.commands.reader.model import trained_languages
from games.commands.reading import read_email, read_text
from games.commands.understanding import understand
from games.commands.vocabulary import Unknown
from games.engine.ranks import RANKS, Rank
from games.engine.rules import HouseRules
from games.engine.state import Step

_RANKS = {f"{one}-{other}": rank for rank in RANKS for one, other in ((rank.high, rank.low), (rank.low, rank.high))}


class BadLineError(ValueError):
    pass


def answer(line: str) -> str:
    try:
        fields = json.loads(line)
    except (ValueError, RecursionError) as error:
        raise BadLineError("it is not JSON. Put one whole object on each line") from error
    if not isinstance(fields, dict) or not isinstance(text := fields.get("text"), str):
        raise BadLineError('it needs a "text", as in {"text": "roll"}')
    language = _one_of(fields, "lang", trained_languages()) or "en"
    is_email = _one_of(fields, "channel", ("text", "email")) == "email"
    reading = read_email(text, language=language) if is_email else read_text(text, language)
    match understand(reading, _turn(fields), language):
        case Proposal(Intent.MOVE | Intent.RESIGN, command) if command:
            return f"ASK {write(command)}"
        case Proposal():
            return write(Unknown())
        case command:
            return write(command)


def _turn(fields: Mapping[str, Any]) -> Turn:
    step = _one_of(fields, "step", tuple(Step))
    standing, dice = _rank(fields, "standing"), _rank(fields, "dice")
    names = fields.get("names") or []
    if not isinstance(names, list) or not all(isinstance(name, str) for name in names):
        raise BadLineError('"names" must be a list, as in ["Ann", "Bo"]')
    return Turn(Step(step) if step else None, standing, dice, HouseRules().legal_claims(standing), tuple(names))


def _one_of(fields: Mapping[str, Any], key: str, choices: Sequence[str]) -> str | None:
    value: str | None = fields.get(key)
    if value is not None and value not in choices:
        raise BadLineError(f'"{key}" must be {" or ".join(choices)}')
    return value


def _rank(fields: Mapping[str, Any], key: str) -> Rank | None:
    if (value := fields.get(key)) is None:
        return None
    if not isinstance(value, str) or value not in _RANKS:
        raise BadLineError(f'"{key}" must be two dice, as in "6-2", or null')
    return _RANKS[value]
