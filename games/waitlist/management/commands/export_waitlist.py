from typing import Any

from django.core.management.base import BaseCommand

from games.waitlist.export import as_csv


class Command(BaseCommand):
    help = "Prints the waitlist as CSV."

    def handle(self, *args: Any, **options: Any) -> None:
        self.stdout.write(as_csv(), ending="")
