import json
from argparse import ArgumentParser
from typing import Any

from django.core.management.base import BaseCommand

from games.bots.choice import strategy_of
from games.bots.levels import Level
from games.engine.rules import HouseRules


class Command(BaseCommand):
    help = "Prints the table that the perfect bot plays two-player games from, as JSON."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--ties", action="store_true", help="A claim may equal the standing claim.")
        parser.add_argument("--exact", action="store_true", help="A claim stands only if the dice match it.")

    def handle(self, *args: Any, ties: bool, exact: bool, **options: Any) -> None:
        strategy = strategy_of(Level.PERFECT, HouseRules(ties=ties, exact=exact))
        self.stdout.write(json.dumps(strategy.dump(), indent=1))
