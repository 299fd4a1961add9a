import json
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from games.bots.solution import TABLES, VARIANTS, file_name

try:
    from games.bots.solver import solve
except ModuleNotFoundError as error:
    raise SystemExit("Solving needs scipy. `./run test` installs it with the other test tools.") from error


class Command(BaseCommand):
    help = "Solves the two-player game under every house rule, and writes the perfect bot's tables."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--into", type=Path, default=TABLES, metavar="FOLDER", help="Default: the shipped tables.")

    def handle(self, *args: Any, into: Path, **options: Any) -> None:
        for rules in VARIANTS:
            solution, path = solve(rules), into / file_name(rules)
            try:
                path.write_text(_a_line_for_each_standing_claim(solution.dump()))
            except OSError as error:
                raise CommandError(f"Cannot write {path}: {error.strerror}.") from error
            self.stdout.write(f"{path.name}: the opener wins {solution.values[None]:.4f} of rounds")


def _a_line_for_each_standing_claim(record: dict[str, Any]) -> str:
    sections = []
    for name, section in record.items():
        lines = ",\n".join(f'  "{standing}": {json.dumps(row)}' for standing, row in section.items())
        sections.append(f' "{name}": {{\n{lines}\n }}')
    return "{\n" + ",\n".join(sections) + "\n}\n"
