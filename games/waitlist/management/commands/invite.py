from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser

from games.addresses import can_email_a_link
from games.waitlist import admission
from games.waitlist.forms import MOST_INVITED_AT_ONCE, InviteForm
from games.waitlist.models import Entry


class Command(BaseCommand):
    help = "Lets in the next N people on the waitlist. The running server sends their welcomes."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("count", metavar="N")

    def handle(self, *args: Any, **options: Any) -> None:
        form = InviteForm(options)
        if not form.is_valid():
            raise CommandError(f"N must be a whole number from 1 to {MOST_INVITED_AT_ONCE}.")
        if not can_email_a_link():
            raise CommandError("Email is off, so nobody could be told. Nobody was invited.")
        invited = admission.invite_next(form.cleaned_data["count"])
        self.stdout.write(f"Invited {invited}. Still waiting: {Entry.objects.queue().count()}.")
