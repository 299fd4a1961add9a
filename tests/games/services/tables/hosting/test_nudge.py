"""NUDGE."""

import pytest


def test_once_a_turn_and_the_deadline_stays(people, game):
    ann, bo, cy = people
    clock = game.table.clock
    cy.send("NUDGE")
    assert "Cy nudges you" in bo.last
    assert bo.inbox[-1].segments == 1
    assert "already" in ann.send("NUDGE")
    assert game.table.clock == clock
    bo.send("ROLL 65")
    assert "given Cy a nudge" in ann.send("NUDGE")


@pytest.mark.parametrize("setting", ["QUIET 9am-11am", "AWAY 2 days"])
def test_never_in_their_night_or_absence(people, game, setting):
    people[1].send(setting)
    assert "No nudge" in people[0].send("NUDGE")
    assert game.table.nudged_turn is None


def test_not_from_someone_muted(people, game):
    people[1].send("MUTE Cy")
    people[2].send("NUDGE")
    assert "nudges" not in people[1].last
