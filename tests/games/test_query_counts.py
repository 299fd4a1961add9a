"""What a move asks of the database, from storing its message to finding every outbox empty again."""

from random import Random

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from games.engine.state import Step
from games.services.timing import sweep
from notifications import inbox, tasks
from tests.programs.benchmark import cloning

QUERIES = {"roll": 29, "claim": 40, "call": 42}


def queries_of(person, text):
    with CaptureQueriesContext(connection) as captured:
        person.write(text)
        person.club.read_inbox()
        person.club.deliver()
    statements = sum(not query["sql"].startswith(("SAVEPOINT", "RELEASE")) for query in captured)
    return statements - 1  # The club's own look for pending messages.


@pytest.mark.parametrize(("players", "turns_so_far"), [(2, 0), (2, 30), (20, 0)])
def test_a_move_takes_a_fixed_number_of_queries(club, players, turns_so_far):
    game = club.game(*(club.phone(f"Sam{number}") for number in range(players)), options="10 strikes")
    choices = Random(1)
    while game.state.turn < turns_so_far or game.state.step is Step.DECIDE:
        game.take_turn(choices)
    game.mover.send("31")
    club.load_dice("3-1")
    is_teaching = not turns_so_far  # In the first rounds, a prompt asks whether its reader has played before.
    moves = {"roll": "ROLL", "claim": "66", "call": "CALL"}
    assert {name: queries_of(game.mover, text) for name, text in moves.items()} == QUERIES | {
        "claim": QUERIES["claim"] + is_teaching
    }


def steps_of_a_turn(club, game):
    """How many instructions SQLite runs, which unlike its time is the same in every run."""
    steps = []
    club.load_dice("3-1")
    connection.connection.set_progress_handler(lambda: steps.append(None), 1)
    for text in ("66", "CALL"):
        game.mover.write(text)
        assert inbox.process_others(tasks.READ_BATCH) == 1
        club.deliver()
    sweep.run_batch()
    tasks.sweep()
    connection.connection.set_progress_handler(None, 1)
    return len(steps)


@pytest.mark.skipif(connection.vendor != "sqlite", reason="Only SQLite counts its steps.")
@pytest.mark.parametrize("has_statistics", [False, True])
def test_moves_and_sweeps_do_not_read_the_games_that_are_stored(club, has_statistics):
    ann, bo = club.phone("Ann"), club.phone("Bo")
    club.game(ann, bo).play_out()
    game = club.game(ann, bo, options="10 strikes")
    steps_of_a_turn(club, game)
    alone = steps_of_a_turn(club, game)
    cloning.fill(games=200, running=100)
    if has_statistics:
        connection.cursor().execute("ANALYZE")
    assert steps_of_a_turn(club, game) < 1.05 * alone
