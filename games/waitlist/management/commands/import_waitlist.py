from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser

from games import address_lists
from games.addresses import can_email_a_link
from games.waitlist import importing
from games.waitlist.forms import SourceForm, problems_in


class Command(BaseCommand):
    help = "Imports email addresses from a CSV. The running server asks each of them, once, to confirm."

    def add_arguments(self, parser: CommandParser) -> None:
        what = parser.add_mutually_exclusive_group(required=True)
        what.add_argument("file", nargs="?", type=Path)
        what.add_argument("--stop", action="store_true", help="Forget the addresses that are yet to be asked.")
        parser.add_argument("--dry-run", action="store_true", help="Say what would be skipped, and change nothing.")
        parser.add_argument("--source", default="", help="Where they gave their address. The email says so.")

    def handle(self, *args: Any, **options: Any) -> None:
        is_dry, form = options["dry_run"], SourceForm(options)
        if options["stop"]:
            count = importing.count_unasked() if is_dry else importing.stop()
            self.stdout.write(f"{'Would forget' if is_dry else 'Forgot'} {count:,} not yet asked.")
            return
        if not form.is_valid():
            raise CommandError(problems_in(form))
        if not is_dry and not can_email_a_link():
            raise CommandError("Email is off, so nobody could be asked. Nothing was imported.")
        try:
            with options["file"].open("rb") as opened:
                plan = importing.plan(address_lists.read(opened.read(address_lists.MOST_BYTES + 1)))
        except (OSError, address_lists.Unreadable) as problem:
            raise CommandError(f"{problem} Nothing was imported.") from None
        for each in plan.skipped:
            self.stdout.write(f"Line {each.line}, {each.shown!r}: {each.reason}.")
        for address in plan.addresses if options["verbosity"] > 1 else ():
            self.stdout.write(f"To ask: {address}")
        if is_dry:
            self.stdout.write(f"Would import {len(plan.addresses):,} and skip {len(plan.skipped):,}. Nothing changed.")
            return
        importing.carry_out(plan, form.cleaned_data["source"])
        self.stdout.write(f"Imported {len(plan.addresses):,} and skipped {len(plan.skipped):,}.")
        self.stdout.write(f"The running server has {importing.count_unasked():,} to ask.")
