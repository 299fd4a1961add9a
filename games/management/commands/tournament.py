from argparse import ArgumentParser
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from games.bots.levels import Level
from games.bots.tournament import tournament
from games.engine.rules import MAX_SEATS, MAX_STRIKES, MIN_SEATS, MIN_STRIKES, HouseRules
from games.management.rule_flags import add_rule_flags, rules_from


class Command(BaseCommand):
    help = "Seats one bot among bots of another level, and prints its share of wins with a confidence interval."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        levels = [level.value for level in Level]
        parser.add_argument("level", nargs="?", choices=levels, default=Level.PERFECT.value)
        parser.add_argument("field", nargs="?", choices=levels, default=Level.STEADY.value)
        parser.add_argument("--seats", nargs="+", type=int, default=[2, 3, 4, 6])
        parser.add_argument("--games", type=int, default=2000)
        parser.add_argument("--seed", type=int, default=21)
        parser.add_argument("--strikes", type=int, default=HouseRules().strikes)
        add_rule_flags(parser)

    def handle(self, *args: Any, level: str, field: str, seats: list[int], games: int, **options: Any) -> None:
        rules = rules_from(options)
        if not all(MIN_SEATS <= size <= MAX_SEATS for size in seats):
            raise CommandError(f"A table has {MIN_SEATS} to {MAX_SEATS} seats.")
        if not MIN_STRIKES <= rules.strikes <= MAX_STRIKES:
            raise CommandError(f"A game has {MIN_STRIKES} to {MAX_STRIKES} strikes.")
        if games < 1:
            raise CommandError("A tournament needs at least one game.")
        for size in seats:
            score = tournament(Level(level), Level(field), size, rules, games, options["seed"])
            low, high = score.interval
            self.stdout.write(
                f"{size} seats: {level} won {score.share:.1%} ({low:.1%} to {high:.1%}) of {games} games"
                f" against {field}. An even share is {1 / size:.1%}."
            )
