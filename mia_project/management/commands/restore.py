from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management.base import BaseCommand, CommandError

from mia_project.management.restored import stop_announcements
from mia_project.storage.backups import restore
from mia_project.storage.folder import KEY_FILE, kept_secret_key


class Command(BaseCommand):
    help = "Checks a backup and puts it in place, keeping what it replaces. The server must be stopped."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("source", type=Path, help="A file that `backup` made.")

    def handle(self, *args: Any, source: Path, **options: Any) -> None:
        try:
            replaced = restore(source)
        except OSError as error:
            raise CommandError(f"{source} was not restored: {error}") from error
        stop_announcements(self.stdout.write)
        self.stdout.write(f"Restored {source}. Start the server: whoever is to move gets the lost time and a prompt.")
        self.stdout.write("Every unfinished table has a new seed, and its players will be told.")
        if replaced:
            self.stdout.write(f"What it replaced is in {replaced}.")
        if settings.MIA_SECRET_KEY_IS_SET and kept_secret_key(settings.MIA_DATA_DIR) != settings.SECRET_KEY:
            self.stderr.write(
                f"MIA_SECRET_KEY is not the backup's key, which is in {settings.MIA_DATA_DIR / KEY_FILE}. "
                "Unless you unset or change it, everyone must sign in again."
            )
