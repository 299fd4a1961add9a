"""Holds docs/commands.md against the grammar."""

import re
from pathlib import Path
from typing import get_args

import pytest

from games.commands.arguments import WITH_FREE_TEXT, WITH_OPTIONS
from games.commands.grammar import LONGEST_PHRASE, is_understood
from games.commands.notation import write
from games.commands.reading import LONGEST_TEXT, read_email, read_text
from games.commands.vocabulary import Command, Ignored, Malformed, Unknown, Word
from notifications.channels.email.reading.quotes import LONGEST_FRESH

PAGE = (Path(__file__).parents[3] / "docs/commands.md").read_text("utf-8")
REFERENCE, EXPLANATION = PAGE.split("## How a text is read")
EXAMPLES = re.findall("`(.+?)`", REFERENCE)


@pytest.mark.parametrize("example", EXAMPLES)
def test_an_example_is_understood_alike_on_both_channels(example):
    reading = read_text(example)
    assert is_understood(reading)
    assert read_email(example) == read_text(example.replace(" ", "  ")) == reading


def test_every_keyword_has_an_example():
    keywords = {*WITH_OPTIONS, *WITH_FREE_TEXT, *Word.__members__, "ROLL", "CLAIM", "CALL", "RESIGN", "MOVES"}
    keywords |= {"LEAGUE", "STANDINGS", "LANGUAGE"}
    assert {write(read_text(example).command).split()[0] for example in EXAMPLES} == keywords


def test_every_kind_of_command_has_an_example():
    shown = {type(read_text(example).command) for example in EXAMPLES}
    assert shown == set(get_args(Command)) - {Malformed, Unknown, Ignored}


def test_messages_are_read_as_explained():
    explained = dict(re.findall(r"^\| `(.+)` \| (.+?) \|", EXPLANATION, re.MULTILINE))
    assert explained
    assert {message: write(read_text(message).command) for message in explained} == explained


@pytest.mark.parametrize("limit", [LONGEST_PHRASE, LONGEST_TEXT, LONGEST_FRESH])
def test_a_limit_is_stated(limit):
    assert f" {limit:,} characters" in EXPLANATION
