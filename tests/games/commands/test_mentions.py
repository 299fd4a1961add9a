from datetime import timedelta

import pytest

from games.commands.mentions import find_away, find_name, find_table_to_join
from games.commands.reading import read_text
from games.commands.vocabulary import AwayFor, AwayUntil, Ignored


@pytest.mark.parametrize(
    ("words", "away"),
    [
        ("Off to Rome till Monday, sorry", AwayUntil(0)),
        ("no signal for 3 days", AwayFor(timedelta(days=3))),
        ("I'm camping for a week!", AwayFor(timedelta(weeks=1))),
        ("busy until tomorrow", AwayFor(timedelta(days=1))),
        ("away till Monday, or till Friday", None),
        ("I'm away", None),
    ],
)
def test_an_absence(words, away):
    assert find_away(words, "en") == away


@pytest.mark.parametrize("words", ["Bo", "I'm Bo", "call me Bo", "Love, Bo", "Hi, it's Bo!", "My name is Bo, thanks"])
def test_a_name(words):
    assert find_name(words, "en") == "Bo"


@pytest.mark.parametrize(
    "words", ["", "thanks", "I'm confused", "who is this?", "call me later", "65", "KRTZM", "I'm in"]
)
def test_no_name(words):
    assert find_name(words, "en") == ""


@pytest.mark.parametrize(
    ("words", "code"), [("Ann said to join krtzm?", "KRTZM"), ("join KRTZM or join BCDFG", None), ("KRTZM", None)]
)
def test_a_table_to_join(words, code):
    assert find_table_to_join(words) == code


@pytest.mark.parametrize(
    "words",
    ["I'm driving so I'll just believe her", "I'm driving, call", "Yes please! I'm out of the office"],
)
def test_a_person_who_writes_like_a_machine_is_not_ignored(words):
    assert read_text(words).command != Ignored()
