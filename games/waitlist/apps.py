from importlib import import_module

from django.apps import AppConfig


class WaitlistConfig(AppConfig):
    name = "games.waitlist"

    def ready(self) -> None:
        import_module("games.waitlist.receivers")
