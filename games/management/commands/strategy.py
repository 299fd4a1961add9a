import json
from argparse import ArgumentParser
from typing import Any

from django.core.management.base import BaseCommand

from games.bots.choice import strategy_of
from games.bots.levels import Level
from games.management.rule_flags import add_rule_flags, rules_from


class Command(BaseCommand):
    help = "Prints the table that the perfect bot plays two-player games from, as JSON."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        add_rule_flags(parser)

    def handle(self, *args: Any, **options: Any) -> None:
        strategy = strategy_of(Level.PERFECT, rules_from(options))
        self.stdout.write(json.dumps(strategy.dump(), indent=1))
