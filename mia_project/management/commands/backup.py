import sqlite3
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError
from django.utils import timezone

from mia_project.storage.backups import back_up


class Command(BaseCommand):
    help = "Saves the embedded database and the secret key in one private file. The server may be running."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("target", type=Path, help="A new .zip file, or a folder to put a dated one in.")

    def handle(self, *args: Any, target: Path, **options: Any) -> None:
        if target.is_dir():
            target /= f"mia-{timezone.now():%Y%m%d-%H%M%S}.zip"
        elif not target.suffix:  # Meant as a folder: a file of that name would be in the way of the next backup.
            raise CommandError(f"There is no folder {target}. Make it, or name a .zip file.")
        elif not target.parent.is_dir():
            raise CommandError(f"There is no folder {target.parent}.")
        try:
            back_up(target)
        except (OSError, sqlite3.Error) as error:
            raise CommandError(f"No backup was made: {error}") from error
        self.stdout.write(str(target))
