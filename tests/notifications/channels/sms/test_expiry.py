"""A prompt that Twilio takes and does not deliver, at a real table."""

from datetime import timedelta

import pytest

from games.engine.rules import SHORTEST_TURN
from notifications.channels.twilio.client import VALIDITY_SECONDS
from tests.support.stand_ins.webhooks import twilio_status


def test_a_prompt_expires_before_the_shortest_turn_does():
    assert timedelta(seconds=VALIDITY_SECONDS) < SHORTEST_TURN


@pytest.mark.parametrize("code", ["30036", "30002"], ids=["expired in the queue", "account suspended"])
def test_the_clock_stops_and_the_prompt_is_worded_again(club, go_live, client, code):
    go_live("twilio")
    ann = club.phone("Ann")
    game = club.game(ann, club.phone("Bo"), options="1h")
    lost = ann.inbox[-1]
    club.wait(seconds=VALIDITY_SECONDS)
    assert twilio_status("http://mia.test", lost.provider_id, "failed", ErrorCode=code).post_with(client) == 204
    assert game.table.clock_since is None
    club.wait(minutes=2)
    assert "Your turn" in ann.last
    assert ann.last != lost.text  # Its deadline is later.
    assert game.table.clock_since == ann.inbox[-1].at
