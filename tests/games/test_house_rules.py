"""Every place that offers or reports a house rule follows the one list."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from games.engine.rules import SWITCHES
from notifications.wording import phrase
from tests.support.table_visits import Visitor

ROOT = Path(__file__).parents[2]
RECIPE = [  # The file, the line that the addition goes before, and the addition.
    (
        "games/engine/rules.py",
        "    autoplay: bool",
        '    wild: bool = field(default=False, metadata={"changes_rounds": True})',
    ),
    ("games/commands/vocabulary.py", "    quick: bool", "    wild: bool = False"),
    ("games/models/tables.py", "    autoplay = ", "    wild = models.BooleanField(default=False)"),
    (
        "templates/messages/en/house_rules.txt",
        '  "autoplay": {',
        '  "wild": {"meaning": "Ones are wild.", "choice": "Make ones wild.", "reminder": "Mind the ones."},',
    ),
]
ASK_EVERY_PLACE = """
import json, django
django.setup()
from dataclasses import asdict
from datetime import timedelta
from django.core.management import load_command_class
from django.template.loader import render_to_string
from games.accounts.forms.tables import NewTableForm
from games.bots.solution import VARIANTS, file_name
from games.commands.notation import write
from games.commands.reading import read_text
from games.models import Table
from games.pages.table.public import table_data
from games.services.sitting import Sitting
from games.services.tables import lobby, options
from games.templatetags.house_rules import reminders, round_rules
from mia_project.admin.tables import TableAdmin
from notifications.wording import phrase

new = read_text("NEW wild 3 strikes").command
table = Table(**asdict(options.house_rules(new)), turn_length=timedelta(hours=1))
form = render_to_string("accounts/new_table.html", {"form": NewTableForm(None), "may_open": True})
flags = lambda name: load_command_class("games", name).create_parser("", name).parse_args(["--wild"]).wild
print(json.dumps({
    "notation": write(new),
    "json": table_data(Sitting(table, []))["rules"]["wild"],
    "lobby": lobby.describe(Sitting(table, []))["table"]["house_rules"],
    "reminder": reminders(table.rules),
    "rules page": round_rules()[-1],
    "form": "Make ones wild." in form,
    "admin": "wild" in dict(TableAdmin.fieldsets)["House rules"]["fields"],
    "flags": [flags("strategy"), flags("tournament")],
    "solve": sum("wild" in file_name(rules) for rules in VARIANTS) / len(VARIANTS),
    "hint": "wild" in str(phrase("hints.malformed", keyword="NEW")),
}))
"""


@pytest.mark.slow
def test_a_rule_added_to_a_copy_of_the_source_appears_everywhere(tmp_path):
    for folder in ("games", "notifications", "mia_project", "templates"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    for name, before, line in RECIPE:
        source = (tmp_path / name).read_text()
        (tmp_path / name).write_text(source.replace(before, f"{line}\n{before}", 1))
    environment = os.environ | {"PYTHONPATH": str(ROOT), "DJANGO_SETTINGS_MODULE": "tests.settings"}
    command = [sys.executable, "-c", ASK_EVERY_PLACE]
    printed = subprocess.run(command, cwd=tmp_path, env=environment, stdout=subprocess.PIPE, check=True).stdout
    assert json.loads(printed) == {
        "notation": "NEW 3 strikes wild",
        "json": True,
        "lobby": ["wild"],
        "reminder": "Mind the ones.",
        "rules page": ["wild", "Ones are wild."],
        "form": True,
        "admin": True,
        "flags": [True, True],
        "solve": 0.5,
        "hint": True,
    }


def test_the_wording_has_the_same_rules_in_the_same_order():
    assert str(phrase("house_rules.names")) == ", ".join(SWITCHES)


@pytest.mark.parametrize("rule", SWITCHES)
def test_each_rule_is_stored_and_shown_whether_asked_for_by_message_or_by_form(club, rule):
    ann = club.phone("Ann")
    game = club.game(ann, club.phone("Bo"), options=rule)
    assert game.table.rules.switched_on == game.state.rules.switched_on == [rule]
    visitor = Visitor(game, ann)
    assert str(phrase("house_rules.reminder", rule=rule)) in visitor.read(".small-print")
    opened = visitor.client.post("/me/", {"strikes": 5, rule: "on"}).url
    rules = visitor.client.get(opened.rstrip("/") + ".json").json()["rules"]
    assert [name for name in SWITCHES if rules[name]] == [rule]
