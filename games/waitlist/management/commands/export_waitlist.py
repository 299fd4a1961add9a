from typing import Any

from django.core.management.base import BaseCommand

from games.waitlist.export import csv_pieces


class Command(BaseCommand):
    help = "Prints the waitlist as CSV."

    def handle(self, *args: Any, **options: Any) -> None:
        for piece in csv_pieces():
            self.stdout.write(piece, ending="")
