"""Reads settings from the environment, and names the one that is wrong."""

import math
import re
from collections.abc import Mapping
from datetime import time
from urllib.parse import urlsplit
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

import phonenumbers
from django.core.exceptions import ImproperlyConfigured


class Environment:
    """An empty value counts as unset."""

    def __init__(self, values: Mapping[str, str]) -> None:
        self.values = {name: value.strip() for name, value in values.items() if value.strip()}

    def text(self, name: str, default: str = "") -> str:
        return self.values.get(name, default)

    def required(self, name: str, because: str) -> str:
        if name not in self.values:
            raise ImproperlyConfigured(f"{name} is missing: {because}.")
        return self.values[name]

    def words(self, name: str) -> list[str]:
        return self.text(name).replace(",", " ").split()

    def choice(self, name: str, *choices: str) -> str:
        """The first choice is the default."""
        value = self.text(name, choices[0]).lower()
        if value not in choices:
            raise self.wrong(name, " or ".join(choices))
        return value

    def flag(self, name: str) -> bool:
        return self.choice(name, "off", "on", "0", "1", "false", "true") in ("on", "1", "true")

    def positive(self, name: str, default: float) -> float:
        try:
            value = float(self.values.get(name, default))
        except ValueError:
            value = math.nan
        if not 0 < value < 1e9:
            raise self.wrong(name, "a positive number")
        return value

    def rate(self, name: str) -> float | None:
        """None is no limit."""
        return self.positive(name, 1) if name in self.values else None

    def countries(self, name: str) -> set[str]:
        codes = {word.upper() for word in self.words(name)}
        if not codes <= phonenumbers.SUPPORTED_REGIONS:
            raise self.wrong(name, "two-letter country codes, such as US,CA,GB")
        return codes

    def count(self, name: str, default: int) -> int:
        value = self.text(name, str(default))
        if not value.isdecimal():
            raise self.wrong(name, "a whole number")
        return int(value)

    def site(self, name: str, default: str) -> str:
        value = self.text(name, default).rstrip("/")
        try:
            parts = urlsplit(value)
            valid = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
        except ValueError:
            valid = False
        if not valid or parts.path or parts.query or parts.fragment:
            raise self.wrong(name, "an address with no path, such as https://mia.example.com")
        return value

    def server(self, name: str, default: str = "") -> str:
        """A password with a bare / in it would be taken for a port or a path, which errors then quote."""
        value = self.text(name, default)
        if re.match(r"[\w+]+://[^/?#@:]*:[^/?#@]*[/?#].*@", value):
            raise ImproperlyConfigured(f"{name} must have its password percent-encoded: / is %2F, for one.")
        return value

    def broker(self, name: str) -> str:
        """Celery would take a bare host name for RabbitMQ's, and wait for it without a word."""
        value = self.server(name, "memory://localhost/")
        if "://" not in value:
            raise ImproperlyConfigured(f"{name} must be a redis:// address.")  # Not quoted: it may hold a password.
        return value

    def zone(self, name: str, default: str) -> str:
        try:
            return ZoneInfo(self.text(name, default)).key
        except (ZoneInfoNotFoundError, ValueError, OSError):
            raise self.wrong(name, "a time zone, such as Europe/Berlin") from None

    def hours(self, name: str, default: str) -> tuple[time, time] | None:
        value = self.text(name, default)
        if value.lower() == "off":
            return None
        wrong = self.wrong(name, "off, or at most 12 hours written like 21:00-08:00")
        try:
            start, end = (time.fromisoformat(part.strip().zfill(5)) for part in value.split("-"))
        except ValueError:
            raise wrong from None
        if not 0 < ((end.hour - start.hour) * 60 + end.minute - start.minute) % (24 * 60) <= 12 * 60:
            raise wrong
        return start, end

    def wrong(self, name: str, expected: str) -> ImproperlyConfigured:
        return ImproperlyConfigured(f"{name} must be {expected}, not {self.text(name)!r}.")
