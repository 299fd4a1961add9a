import tomllib
from pathlib import Path

import pytest

from games.commands.grammar import is_move
from games.commands.language import load
from games.commands.notation import write
from games.commands.reading import read_email, read_text

TEXTS = tomllib.loads(Path(__file__).with_name("texts_de.toml").read_text("utf-8"))


@pytest.mark.parametrize("expected", TEXTS)
def test_texts(expected):
    readings = {text: read_text(text, "de") for text in TEXTS[expected]}
    if expected == "no move":
        assert [text for text, reading in readings.items() if is_move(reading)] == []
    else:
        assert {text: write(each.command) for text, each in readings.items()} == dict.fromkeys(readings, expected)


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        ("Hallo zusammen,\n\nich decke auf.\n\nViele Grüße\nJörg Müller", "CALL"),
        ("Sehr geehrte Damen und Herren,\n\nich sage 65 an.\n\nMit freundlichen Grüßen\nEva Meier", "CLAIM 6-5"),
        ("glaub ich\n\nVon meinem iPhone gesendet", "ROLL"),
        ("Würfeln\n\nLG Tina", "ROLL"),
        ("Glaub ich\nNicht", "UNKNOWN"),
        ("Aufdecken.\n\nOder doch lieber würfeln", "UNKNOWN"),
        ("65\n\nGruß\nUwe\nPS: doch 64", "UNKNOWN"),
        ("65\n\nhat Anna gesagt", "UNKNOWN"),
        ("Würfeln\n\nlass ich mal", "UNKNOWN"),
        ("Ich bin bis 6.1. nicht im Büro.", "IGNORED"),
    ],
)
def test_mails(body, expected):
    assert write(read_email(body, language="de").command) == expected


def test_every_rule_compiles():
    german = load("de")
    assert all(german.rules[name].first for name in german.data["rules"])
