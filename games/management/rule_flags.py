"""The command-line flags for the house rules that change how a round is played."""

from argparse import ArgumentParser
from typing import Any

from games.engine.rules import ROUND_SWITCHES, HouseRules
from notifications.wording import phrase


def add_rule_flags(parser: ArgumentParser) -> None:
    for name in ROUND_SWITCHES:
        parser.add_argument(f"--{name}", action="store_true", help=str(phrase("house_rules.meaning", rule=name)))


def rules_from(options: dict[str, Any]) -> HouseRules:
    return HouseRules(**{name: options[name] for name in ("strikes", *ROUND_SWITCHES) if name in options})
