from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser

from games.waitlist import announcing
from games.waitlist.models import Announcement

LISTED = 20


class Command(BaseCommand):
    help = "Shows how far the latest announcements are, or stops or resumes one."

    def add_arguments(self, parser: CommandParser) -> None:
        action = parser.add_mutually_exclusive_group()
        action.add_argument("--stop", type=int, metavar="N")
        action.add_argument("--resume", type=int, metavar="N")

    def handle(self, *args: Any, **options: Any) -> None:
        try:
            if (number := options["stop"]) is not None and not announcing.stop(_numbered(number)):
                raise CommandError(f"Announcement {number} has nothing left to stop.")
            if (number := options["resume"]) is not None and not announcing.resume(_numbered(number)):
                raise CommandError(f"Announcement {number} is not stopped.")
        except announcing.CannotSend as reason:
            raise CommandError(reason) from None
        started = Announcement.objects.exclude(status=Announcement.Status.DRAFT).order_by("-started_at", "-pk")
        lines = [
            f"{each.pk}. {each.subject} (to {each.audience}). {announcing.summary_of(each)}."
            for each in started[:LISTED]
        ]
        self.stdout.write("\n".join(lines) or "Nothing has been announced.")


def _numbered(number: int) -> Announcement:
    if (announcement := Announcement.objects.filter(pk=number).first()) is None:
        raise CommandError(f"There is no announcement {number}.")
    return announcement
