from argparse import ArgumentParser
from collections.abc import Iterator
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from mia_project.doctor import accounts, configuration, machinery, site, trial, webhooks
from mia_project.doctor.findings import Finding, Grade


class Command(BaseCommand):
    help = "Checks the settings, the processes and the providers, and prints the webhook addresses to paste."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--send", metavar="ADDRESS", help="Send a test to a mailbox, or a phone that has texted.")

    def handle(self, *args: Any, send: str | None, **options: Any) -> None:
        failures = 0
        for finding in self._examine(send):
            self.stdout.write(f"{finding.grade:<12}{finding.topic:<12}{finding.words}")
            self.stdout.flush()
            failures += finding.grade is Grade.FAILED
        for purpose, address in webhooks.to_paste().items():
            self.stdout.write(f"\n{purpose}:\n  {address}")
        if failures:
            raise CommandError(f"{failures} of the checks failed.")

    def _examine(self, send_to: str | None) -> Iterator[Finding]:
        for part in (configuration, machinery, site, accounts):
            yield from part.examine()
        if send_to is not None:
            yield trial.send(send_to)
