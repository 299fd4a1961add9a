"""SQLite's own writers poll for the lock, so under load an unlucky one times out while newcomers get through."""

from collections.abc import Callable
from typing import Any

from django.db import OperationalError
from django.db.backends.sqlite3 import base

from mia_project.storage.sqlite3.turnstile import Turnstile

_turnstiles: dict[str, Turnstile] = {}


class DatabaseWrapper(base.DatabaseWrapper):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self._held: Turnstile | None = None
        self.execute_wrappers.append(self._write_in_turn)

    def commit(self) -> None:
        super().commit()  # One that fails is followed by a rollback.
        self._give_way()

    def rollback(self) -> None:
        try:
            super().rollback()
        finally:
            self._give_way()

    def close(self) -> None:
        try:
            super().close()
        finally:
            self._give_way()

    def _write_in_turn(self, execute: Callable[..., Any], sql: str, *rest: Any) -> Any:
        if self._held or not sql.startswith(("BEGIN", "INSERT", "UPDATE", "DELETE")):
            return execute(sql, *rest)
        turnstile = _turnstiles.setdefault(str(self.settings_dict["NAME"]), Turnstile())
        if not turnstile.enter(self.settings_dict["OPTIONS"]["timeout"]):
            raise OperationalError("database is locked")
        self._held, has_begun = turnstile, False
        try:
            result = execute(sql, *rest)
            has_begun = sql.startswith("BEGIN")
            return result
        finally:
            if not has_begun:
                self._give_way()

    def _give_way(self) -> None:
        if turnstile := self._held:
            self._held = None
            turnstile.leave()
