from typing import Any

from django.conf import settings
from django.core.management.base import BaseCommand, CommandError
from django.db import Error, connection

from mia_project.storage.folder import KEY_FILE
from mia_project.storage.lock import out_of_service
from mia_project.storage.moving import move


class Command(BaseCommand):
    help = "Copies the data folder's SQLite database into the empty one at DATABASE_URL. The server must be stopped."
    requires_system_checks = ()

    def handle(self, *args: Any, **options: Any) -> None:
        source = settings.MIA_SQLITE_FILE
        if connection.vendor != "postgresql":
            raise CommandError("Set DATABASE_URL to the PostgreSQL database to move to.")
        if not source.is_file():
            raise CommandError(f"There is no {source}. Set MIA_DATA_DIR and the providers as the server has them.")
        try:
            with out_of_service():
                rows = move(source)
        except Error as error:
            raise CommandError(f"Nothing was moved: {error}") from error
        self.stdout.write(f"Copied {rows} rows and read each back. Do not serve from {source} again.")
        if not settings.MIA_SECRET_KEY_IS_SET:
            self.stdout.write(f"Give every process the key in {settings.MIA_DATA_DIR / KEY_FILE}, as MIA_SECRET_KEY.")
