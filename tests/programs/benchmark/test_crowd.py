"""The benchmark's players read our messages, so a change of wording could leave them waiting."""

import pytest

from tests.programs.benchmark import crowd as players
from tests.programs.benchmark.stage import Stage


@pytest.mark.slow
def test_the_benchmarks_players_sit_down_and_play(monkeypatch):
    monkeypatch.setattr(players, "PATIENCE_SECONDS", 60)
    with Stage("embedded") as stage:
        _, crowd = stage.running_product()
        crowd.sit_down(tables=1, seats=3)
        crowd.play(6)
        assert crowd.counts["moves"] == 6
