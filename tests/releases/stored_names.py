"""The names that the code stores. Run as a program, it adds the present ones to `stored_names.toml`.

A name's value lists its fields or arguments. One that ends in `=` may be missing from what is stored.
"""

import ast
import inspect
import json
import os
import tomllib
from importlib import import_module
from pathlib import Path
from pkgutil import resolve_name
from typing import get_args

import django

from tests.releases.macros import macros, names_of, required

PINS = Path(__file__).with_suffix(".toml")
HEADING = """\
# What releases have stored, by name. An argument or field that ends in `=` may be missing from a stored row.
# `python -m tests.releases.stored_names` adds to this file at a release. Nothing is ever taken out.
"""
RECORDS = {
    "state": "games.engine.state:State",
    "rules": "games.engine.rules:HouseRules",
    "seat": "games.engine.state:Standing",
    "letter": "games.letters:Letter",
    "receipt": "games.letters:Receipt",
    "notice": "notifications.outbox:Notice",
    "phrase": "notifications.wording:Phrase",
}
ENUMS = {
    "alarm": "games.clock.turn_clock:Alarm",
    "body": "games.letters:Body",
    "bot": "games.bots.levels:Level",
    "channel": "notifications.models:Channel",
    "consent": "notifications.models:Consent",
    "inbox_status": "notifications.models:InboundMessage.Status",
    "outbox_status": "notifications.models:OutboundMessage.Status",
    "priority": "notifications.models:Priority",
    "step": "games.engine.state:Step",
    "table_status": "games.models:Table.Status",
    "waitlist_stage": "games.waitlist.models:Stage",
}
BY_POSITION = ("records.seat", "tasks.")


def pinned():
    return tomllib.loads(PINS.read_text())


def present():
    kind_of, app = resolve_name("games.engine.records:kind_of"), resolve_name("mia_project.celery:app")
    app.loader.import_default_modules()
    events = get_args(resolve_name("games.engine.events:Event"))
    return {
        "events": {kind_of(object.__new__(event)): _arguments(event) for event in events},
        "records": {name: _arguments(resolve_name(path)) for name, path in RECORDS.items()},
        # A number is pinned with its meaning, so that two cannot change places.
        "values": {
            f"{name}: {each.value}" + f" is {each.name}" * isinstance(each, int): []
            for name, path in ENUMS.items()
            for each in resolve_name(path)
        },
        "topics": {topic: [] for topic in _topics()},
        "tasks": {name: _arguments(task.run) for name, task in app.tasks.items() if not name.startswith("celery.")},
        "macros": macros(),
    }


def breaks(old, new):
    """Why something that was stored under the `old` names would not open under the `new`."""
    for section, names in old.items():
        for name, stored in names.items():
            label, taken = f"{section}.{name}", new[section].get(name)
            if taken is None:
                yield f"{label} is gone. Put it back: a new name may stand beside it."
                continue
            if lost := [each for each in names_of(stored) if each not in names_of(taken)]:
                yield f"{label} has lost {lost}. Keep taking them, even if they are ignored."
            elif label.startswith(BY_POSITION) and names_of(taken)[: len(stored)] != names_of(stored):
                yield f"{label} is stored by position. Keep {names_of(stored)} first, in that order."
            if needed := [each for each in required(taken) if each not in required(stored)]:
                yield f"{label} needs {needed}, which stored rows may lack. Give them defaults."


def as_toml(names):
    return HEADING + "".join(
        f"\n[{section}]\n" + "".join(f"{json.dumps(name)} = {json.dumps(each[name])}\n" for name in sorted(each))
        for section, each in names.items()
    )


def _arguments(callable_):
    parameters = inspect.signature(callable_).parameters.values()
    return [each.name + "=" * (each.default is not each.empty) for each in parameters]


def _topics():
    """A reply token's topic is a constant with TOPIC in its name."""
    for package in ("games", "notifications"):
        for path in Path(import_module(package).__file__).parent.rglob("*.py"):
            for statement in ast.parse(path.read_text()).body:
                match statement:
                    case ast.Assign([ast.Name(name)], ast.Constant(str(topic))) if "TOPIC" in name:
                        yield topic


if __name__ == "__main__":
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()
    old, new = pinned(), present()
    if problems := list(breaks(old, new)):
        raise SystemExit("\n".join(problems))
    PINS.write_text(as_toml(new))  # With no break, it holds all of the old.
