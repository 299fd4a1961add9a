from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser

from games.waitlist.announcing import CannotSend
from games.waitlist.forms import InviteForm
from games.waitlist.inviting import invite
from games.waitlist.models import Entry


class Command(BaseCommand):
    help = "Lets in the next N people on the waitlist, or all of them. The running server sends their welcomes."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("count", metavar="N", help="A number, or all.")
        parser.add_argument("--note", default="", help="Your own words, for the top of the welcome.")

    def handle(self, *args: Any, **options: Any) -> None:
        try:
            outcome = invite(InviteForm(options))
        except CannotSend as reason:
            raise CommandError(reason) from None
        self.stdout.write(f"{outcome} Still waiting: {Entry.objects.queue().count()}.")
