from typing import Any

from django.core.management.base import BaseCommand

from games.services.timing.restoring import resume_games
from mia_project.management.restored import stop_announcements


class Command(BaseCommand):
    help = (
        "Gives every unfinished table a new seed, prompts whoever is to move, and stops announcements. "
        "Run it after pg_restore and `migrate`, before the server starts. `restore` does this by itself."
    )
    requires_system_checks = ()

    def handle(self, *args: Any, **options: Any) -> None:
        stop_announcements(self.stdout.write)
        self.stdout.write(
            f"Tables with a new seed: {resume_games()}. Start the server, and their players will be told."
        )
