"""A running game of three, for the commands of its host."""

import pytest


@pytest.fixture
def people(club):
    return [club.phone(name) for name in ("Ann", "Bo", "Cy")]


@pytest.fixture
def game(club, people):
    """Ann hosts and has claimed 5-3 with 3-1. Bo is to move."""
    club.load_dice("3-1")
    game = club.game(*people)
    people[0].send("53")
    return game
