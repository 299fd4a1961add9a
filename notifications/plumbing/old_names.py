"""Keeps released import paths, names and arguments working after a move or a renaming.

The project's own code uses none of them: mypy knows only the present names. The table covers `games` too, and is here
because this is the one package that both may import.
"""

import inspect
import sys
from collections.abc import Sequence
from functools import partial, reduce, wraps
from importlib import import_module
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from types import ModuleType
from typing import Any

MOVED_MODULES = {
    "games.services.absence": "games.services.timing.absence",
    "games.services.alarms": "games.services.timing.sweep",
    "games.services.audience": "games.services.tables.audience",
    "games.services.automatic": "games.services.tables.automatic_moves",
    "games.services.chance": "games.services.randomness",
    "games.services.coaching": "games.services.tables.coaching",
    "games.services.heartbeat": "games.services.timing.heartbeat",
    "games.services.invitations": "games.services.tables.invitations",
    "games.services.leaving": "games.services.tables.lobby",
    "games.services.lobby": "games.services.tables.lobby",
    "games.services.names": "games.services.people.names",
    "games.services.options": "games.services.tables.options",
    "games.services.orders": "games.services.tables.orders",
    "games.services.players": "games.services.people.players",
    "games.services.practice": "games.services.tables.practice",
    "games.services.preferences": "games.services.people.preferences",
    "games.services.reach": "games.services.timing.delivery_outcomes",
    "games.services.rematch": "games.services.tables.rematch",
    "games.services.seating": "games.services.tables.setup",
    "games.services.stats": "games.services.people.stats",
    "games.services.talk": "games.services.tables.talk",
    "games.services.timekeeping": "games.services.turn_timer",
    "games.services.turns": "games.services.tables.turns",
    "notifications.delivery": "notifications.outbox.delivery",
    "notifications.email.reading": "notifications.channels.email.reading.mail",
    "notifications.segments": "notifications.channels.sms.segments",
}
GONE_PACKAGES = {"notifications.email"}  # Each still imports, as the parent of a moved module.
# By the module that holds them today.
RENAMED_MEMBERS = {
    "games.engine.state": {"Standing": "SeatScore"},
    "games.letters": {"Post": "Letters"},
    "games.services.sitting": {"Sitting.tell_others": "notify_others"},
    "games.services.timing.delivery_outcomes": {"untell": "rewind_news"},
    "games.services.timing.sweep": {"ring_due": "run_batch"},
    "notifications.consent": {"heed": "apply_verdict"},
}
RENAMED_ARGUMENTS = {"by_text": "terse", "post": "letters"}


def install() -> None:
    sys.meta_path.insert(0, _Finder())


class _Finder(MetaPathFinder):
    def find_spec(self, name: str, path: Sequence[str] | None, target: ModuleType | None = None) -> ModuleSpec | None:
        if name in MOVED_MODULES:
            return ModuleSpec(name, _OldPath(), is_package=True)
        if name in GONE_PACKAGES:
            return ModuleSpec(name, None, is_package=True)
        if name in RENAMED_MEMBERS and (spec := PathFinder.find_spec(name, path)):
            spec.loader = _WithOldMembers(name, str(spec.origin))
            return spec
        return None


class _OldPath(Loader):
    """Makes an empty module that stands for the new one."""

    def exec_module(self, module: ModuleType) -> None:
        new = import_module(MOVED_MODULES[module.__name__])
        public = [name for name in vars(new) if not name.startswith("_")]
        vars(module).update(__getattr__=partial(_look_up, new), __dir__=partial(dir, new), __all__=public)
        module.__class__ = _MovedModule


class _MovedModule(ModuleType):
    """Passes an assignment on. Otherwise a program that patches a name by its old path would change nothing."""

    def __setattr__(self, name: str, value: object) -> None:
        if name.startswith("__"):  # The import system's own, as on a reload.
            super().__setattr__(name, value)
        else:
            setattr(import_module(MOVED_MODULES[self.__name__]), name, value)

    def __delattr__(self, name: str) -> None:
        delattr(import_module(MOVED_MODULES[self.__name__]), name)


class _WithOldMembers(SourceFileLoader):
    def exec_module(self, module: ModuleType) -> None:
        super().exec_module(module)
        for old, new in RENAMED_MEMBERS[module.__name__].items():
            *classes, old_name = old.split(".")
            owner = reduce(getattr, classes, module)
            setattr(owner, old_name, _look_up(owner, new))


def _look_up(owner: object, name: str) -> Any:
    """A function is given its old arguments' names."""
    thing = getattr(owner, name)
    if not inspect.isfunction(thing):
        return thing
    signature, old_names = inspect.signature(thing), {new: old for old, new in RENAMED_ARGUMENTS.items()}
    if old_names.keys().isdisjoint(signature.parameters):
        return thing

    @wraps(thing)
    def with_old_arguments(*arguments: Any, **keywords: Any) -> Any:
        return thing(*arguments, **{RENAMED_ARGUMENTS.get(key, key): value for key, value in keywords.items()})

    parameters = [each.replace(name=old_names.get(each.name, each.name)) for each in signature.parameters.values()]
    vars(with_old_arguments)["__signature__"] = signature.replace(parameters=parameters)
    return with_old_arguments
