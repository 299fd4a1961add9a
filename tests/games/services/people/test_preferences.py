from datetime import time, timedelta

import pytest

from notifications import timeline


@pytest.fixture(autouse=True)
def _people_sleep(settings):
    settings.MIA_QUIET_HOURS = (time(21), time(8))


def deadline(game):
    return game.table.clock.deadline(game.mover.player.schedule(), timeline.now())


@pytest.mark.parametrize(
    ("number", "zone"),
    [
        ("+14155550100", "America/Los_Angeles"),
        ("+447400123456", "Europe/London"),
        ("+61491570156", "Australia/Sydney"),
        ("+999123", "UTC"),
    ],
)
def test_the_zone_is_guessed_from_the_number_and_said_to_be_a_guess(club, number, zone):
    ann = club.phone("Ann", number)
    assert "We guess" in ann.send("hello")
    assert ann.player.zone == zone


def test_a_prompt_waits_for_morning_and_so_does_the_clock(club):
    ann, bo = club.phone("Ann"), club.phone("Bo")
    game = club.game(ann, bo)
    club.wait(hours=13)
    before = len(bo.inbox)
    ann.send("41")
    club.wait(hours=8, minutes=59)
    assert (len(bo.inbox), game.table.clock_since) == (before, None)
    club.wait(minutes=1)
    assert "Your turn. Reply ROLL or CALL by Tue 8pm" in bo.last


def test_email_goes_out_at_night_while_the_clock_stands_still(club):
    ann, bo = club.phone("Ann"), club.mailbox("Bo")
    club.game(ann, bo)
    club.wait(hours=8)
    ann.send("41")
    assert "by Tue 5pm EST" in bo.last


@pytest.mark.parametrize(("message", "stays_awake"), [("RULES", True), ("ZONE EST", False), ("QUIET 9pm-8am", False)])
def test_any_message_releases_a_held_prompt_and_most_count_as_being_awake(club, message, stays_awake):
    ann, bo = club.phone("Ann"), club.phone("Bo")
    club.game(ann, bo)
    club.wait(hours=13)
    ann.send("41")
    assert "Your turn" in bo.send(message)
    ann.send("RESIGN")
    assert ("You win" in bo.last) == stays_awake


def test_being_awake_lasts_ten_minutes(club):
    ann, bo = club.phone("Ann"), club.phone("Bo")
    club.game(ann, bo)
    club.wait(hours=13)
    bo.send("RULES")
    club.wait(minutes=10)
    ann.send("41")
    assert "Your turn" not in bo.last


def test_a_night_of_news_is_one_text_and_the_prompt(club):
    people = ann, bo, cy, dee = [club.phone(name) for name in ("Ann", "Bo", "Cy", "Dee")]
    club.game(*people)
    dee.send("FOLLOW all")
    club.wait(hours=13)
    before = len(dee.inbox)
    ann.send("31")
    for person, claim in ((bo, "32"), (cy, "41")):
        for message in ("STATUS", "ROLL", claim):
            person.send(message)
    club.wait(hours=9)
    news, prompt = (message.text for message in dee.inbox[before:])
    assert "Ann claimed 3-1. Bo claimed 3-2." in news
    assert "Your turn" in prompt


def test_chasing_the_night_round_the_world_gains_one_night_at_most(club):
    ann, bo = club.phone("Ann"), club.phone("Bo")
    game = club.game(ann, bo)
    latest = deadline(game) + timedelta(hours=16)
    while timeline.now() <= latest and game.strikes == [0, 0]:
        hour = timeline.now().astimezone(ann.player.schedule().zone).hour
        answer = ann.send(f"QUIET {hour:02}:00-{(hour + 12) % 24:02}:00")
        club.wait(hours=6)
    assert game.strikes == [1, 0]
    assert "one night at most" in answer


def test_quiet_weekends_stop_the_clock_from_the_next_turn(club):
    ann, bo = club.phone("Ann"), club.phone("Bo")
    lobby = club.lobby(ann, bo, options="7 days")
    ann.send("QUIET WEEKENDS")
    ann.send("BEGIN")
    assert deadline(lobby).astimezone(ann.player.schedule().zone).strftime("%a %d %H") == "Thu 18 09"


def test_time_already_used_stays_used_when_the_zone_changes(club):
    ann, bo = club.phone("Ann"), club.phone("Bo")
    club.game(ann, bo)
    club.wait(hours=4)
    assert "due by Mon 7pm" in ann.send("ZONE Los Angeles")


@pytest.mark.parametrize(("level", "heard"), [("turns", 0), ("rounds", 1), ("all", 2)])
def test_how_much_of_other_peoples_play_is_heard(club, level, heard):
    people = ann, bo, _, dee = [club.phone(name) for name in ("Ann", "Bo", "Cy", "Dee")]
    club.game(*people)
    dee.send(f"FOLLOW {level}")
    before = len(dee.inbox)
    ann.send("41")
    bo.send("CALL")
    assert len(dee.inbox) - before == heard


def test_someone_who_is_out_hears_only_the_result_unless_they_ask(club):
    people = ann, bo, cy, dee = [club.mailbox(name) for name in ("Ann", "Bo", "Cy", "Dee")]
    game = club.game(*people)
    for leaver in (cy, dee):
        leaver.send("RESIGN")
    dee.send("FOLLOW rounds")
    before = len(cy.inbox), len(dee.inbox)
    game.play_out()
    assert len(cy.inbox) == before[0] + 1
    assert len(dee.inbox) >= before[1] + 5
    assert f"{(ann, bo)[game.state.winner].name} wins" in cy.last


def test_quiet_weekends_in_mid_turn_end_that_turn_by_bedtime_and_with_a_warning(club):
    club.wait(days=4, hours=1)
    bo = club.mailbox("Bo")
    game = club.game(bo, club.phone("Ann"))
    assert "due by Sat 8:59pm UTC" in bo.send("QUIET WEEKENDS")
    club.wait(hours=28, minutes=58)
    assert "Time is nearly up" in bo.last
    club.wait(minutes=2)
    assert game.strikes == [1, 0]
