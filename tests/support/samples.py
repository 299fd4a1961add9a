"""Files of messages, listed under the command that each should be read as."""

import tomllib
from pathlib import Path

import pytest

from games.commands.grammar import is_move
from games.commands.notation import write
from games.commands.vocabulary import Reading

FOLDER = Path(__file__).parents[1] / "games/commands"


def samples(name):
    by_reading = tomllib.loads((FOLDER / name).read_text("utf-8"))
    return pytest.mark.parametrize(("expected", "messages"), by_reading.items(), ids=list(by_reading))


def misread(read, messages, expected):
    commands = {message: read(message).command for message in messages}
    if expected == "no move":
        return {message: write(command) for message, command in commands.items() if is_move(Reading(command))}
    return {message: write(command) for message, command in commands.items() if write(command) != expected}
