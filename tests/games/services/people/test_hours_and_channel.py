import re
from datetime import time

import pytest

from games.accounts.forms.personal import ChannelsForm


@pytest.fixture
def ann(club):
    return club.phone("Ann").arrive()


@pytest.fixture
def mailbox(club, ann):
    mailbox = club.mailbox("Ann")
    mailbox.connect(re.search(r"CONNECT \d+", ann.send("CONNECT"))[0])
    ann.send("VIA text")
    return mailbox


@pytest.mark.parametrize(("hours", "is_taken"), [("6pm-9am", True), ("5pm-9am", True), ("4:59pm-9am", False)])
def test_quiet_hours_leave_at_least_a_working_day(ann, hours, is_taken):
    answer = ann.send(f"QUIET {hours}")
    assert (ann.player.quiet_until == time(9), "at most 16 hours" not in answer) == (is_taken, is_taken)


def test_office_hours_set_in_mid_turn_never_bring_the_deadline_forward(club, ann):
    club.game(ann, club.phone("Bo"), options="9h")
    assert "due by Tue 11am" in ann.send("QUIET 5pm-9am")


@pytest.mark.parametrize(
    ("quiet", "turn", "hours", "lead"),
    [
        ("9:30pm-8am", "12h", 11, "Last reminder."),
        ("off", "7 days", 154, "Last reminder."),
        ("11pm-8am", "12h", 11, "Time is nearly up."),
    ],
)
def test_time_is_nearly_up_only_when_it_is(club, ann, quiet, turn, hours, lead):
    ann.send(f"QUIET {quiet}")
    club.game(ann, club.phone("Bo"), options=turn)
    club.wait(hours=hours)
    assert ann.last.startswith(lead)
    assert ("Your turn" in ann.last, ann.inbox[-1].segments) == (True, 1)


@pytest.mark.parametrize("way", ["text", "email", "page"])
def test_an_open_prompt_follows_to_the_chosen_channel_with_its_deadline(club, ann, mailbox, way):
    game = club.game(ann, club.phone("Bo"))
    club.wait(hours=2)
    if way == "page":
        form = ChannelsForm(ann.player, {"prefer": str(ann.player.contacts()[1].pk)})
        assert form.submit()
        club.work()
    else:
        assert "now come by email" in (ann if way == "text" else mailbox).send("VIA email")
    assert "Your turn" in mailbox.last
    assert "by Mon 10pm" in mailbox.last
    mailbox.send("41")
    assert str(game.state.claim) == "4-1"


def test_choosing_the_same_channel_sends_no_prompt(club, ann):
    club.game(ann, club.phone("Bo"))
    assert ann.send("VIA text") == "Your games already come by text."


def test_a_channel_that_they_lack(ann):
    assert "no email address for you. Reply CONNECT" in ann.send("VIA email")


def test_a_channel_that_they_stopped_stays_stopped(ann, mailbox):
    ann.send("STOP")
    assert "Send us START by text" in mailbox.send("VIA text")
    assert ann.player.preferred_contact.is_email
