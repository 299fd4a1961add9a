from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser

from games.waitlist import announcing
from games.waitlist.forms import LONGEST_TEXT, AnnouncementForm, problems_in
from games.waitlist.models import Announcement, Audience


class Command(BaseCommand):
    help = "Previews an email to the waiting, the invited or all players. With --send, the running server sends it."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path, help="The message, as plain text in UTF-8.")
        parser.add_argument("--subject", required=True)
        parser.add_argument("--to", dest="audience", required=True, choices=Audience.values)
        action = parser.add_mutually_exclusive_group()
        action.add_argument("--test", metavar="ADDRESS", help="Send it to this address alone.")
        action.add_argument("--send", action="store_true", help="Send it. Doing so twice sends it once.")

    def handle(self, *args: Any, **options: Any) -> None:
        form = AnnouncementForm(options | {"text": _read(options["file"])})
        if not form.is_valid():
            raise CommandError(problems_in(form))
        announcement = announcing.write(**form.cleaned_data)
        draft = announcing.notice_of(announcement).draft()
        to = f"{announcement.get_audience_display()} ({announcing.readers(announcement.audience).count():,})"
        self.stdout.write("\n\n".join([f"To: {to}\nSubject: {draft.subject}", *draft.paragraphs, "--"]))
        try:
            self.stdout.write(_act(announcement, options["test"], is_to_send=options["send"]))
        except announcing.CannotSend as reason:
            raise CommandError(reason) from None


def _read(file: Path) -> str:
    try:
        with file.open(encoding="utf-8-sig") as opened:
            text = opened.read(LONGEST_TEXT + 1)
    except (OSError, UnicodeError) as problem:
        raise CommandError(f"Cannot read {file} as UTF-8 text: {problem}") from None
    if len(text) > LONGEST_TEXT:
        raise CommandError(f"{file} has more than {LONGEST_TEXT} characters.")
    return text


def _act(announcement: Announcement, test: str | None, *, is_to_send: bool) -> str:
    if test is not None:
        announcing.send_test(announcement, test)
        return f"A test to {test} is queued. Add --send in place of --test to send it to everyone."
    if is_to_send and announcing.start(announcement):
        return f"{announcement} has started. The running server sends it, and `announcements` shows how far it is."
    announcement.refresh_from_db()
    if announcement.status == Announcement.Status.DRAFT:
        return "Nothing was sent. Add --test ADDRESS to try it, or --send to send it."
    return f"This is announcement {announcement.pk}, which is not sent twice. {announcing.summary_of(announcement)}."
