from argparse import ArgumentParser
from typing import Any

from django.conf import settings
from django.core.management import call_command
from django.core.management.base import BaseCommand, CommandError
from django.db import OperationalError
from django.urls import reverse

from mia_project.processes.embedded import Server
from mia_project.storage.lock import in_service

LOOPBACK = ("127.0.0.1", "localhost")


class Command(BaseCommand):
    help = "Migrates, then runs the web server, a worker and beat in one process."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--port", type=int, default=8000)
        parser.add_argument("--host", default=LOOPBACK[0], help="0.0.0.0 listens on every interface.")

    def handle(self, *args: Any, host: str, port: int, **options: Any) -> None:
        if settings.MIA_DEMO and host not in LOOPBACK:
            raise CommandError("With no provider set this is the demo, which listens on loopback only.")
        if not 0 < port < 2**16:
            raise CommandError("--port must be from 1 to 65535.")
        with in_service():
            self._serve(host, port)

    def _serve(self, host: str, port: int) -> None:
        local_url = f"http://127.0.0.1:{port}"
        if not settings.MIA_BASE_URL_IS_SET:
            settings.MIA_BASE_URL = local_url
        try:
            call_command("migrate", verbosity=0, skip_checks=True)
        except OperationalError as error:
            raise CommandError(f"The database cannot be opened: {error}") from error
        try:
            server = Server(host, port)
        except (OSError, ValueError) as error:
            raise CommandError(f"Cannot listen on {host}:{port} ({error}). Choose another with --port.") from error
        if settings.MIA_DEMO:
            self.stdout.write(f"MiA! is running, on simulated phones and mailboxes: {local_url}{reverse('simulator')}")
        else:
            self.stdout.write(f"MiA! is running at {settings.MIA_BASE_URL}/ and listening on {host}:{port}")
        self.stdout.flush()
        if not server.run():
            raise CommandError("The server stopped by itself. The log above says why.")
