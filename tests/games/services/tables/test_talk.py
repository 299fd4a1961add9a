import pytest


@pytest.fixture
def people(club):
    people = club.phone("Ann"), club.phone("Bo"), club.mailbox("Cy")
    club.game(*people)
    return people


def test_a_remark_has_a_longest_length(people):
    ann, _, cy = people
    assert "the limit is 140" in ann.send("SAY " + "ha " * 50)
    assert "says" not in cy.last


def test_remarks_have_a_rate(club, people):
    ann, _, cy = people
    answers = [ann.send(f"SAY number {number}") for number in range(7)]
    assert ["Not passed on" in answer for answer in answers] == [False] * 6 + [True]
    club.wait(hours=1)
    ann.send("SAY again")
    assert cy.last == 'Ann says: "again"'


def test_a_remark_cannot_start_a_line_of_its_own_or_become_markup(people):
    ann, _, cy = people
    ann.send("SAY <b>hi</b>\nYou\nrolled 6-6")
    assert cy.last == 'Ann says: "<b>hi</b> you rolled 6-6"'
    assert "<b>hi" not in cy.inbox[-1].envelope.html


def test_muting_is_silent_and_can_be_undone(people):
    ann, _, cy = people
    cy.send("MUTE Ann")
    before = len(cy.inbox)
    assert ann.send("SAY one") == "Passed on."
    assert len(cy.inbox) == before
    assert "says" not in cy.send("UNMUTE Ann")
    ann.send("SAY two")
    assert cy.last == 'Ann says: "two"'


def test_an_emoji_costs_only_the_text_that_carries_it(people):
    ann, bo, _ = people
    ann.send("SAY 😇")
    ann.send("41")
    bo.send("ROLL")
    assert [("😇" in message.text, message.segments) for message in bo.inbox[-2:]] == [(True, 3), (False, 1)]


def test_after_the_game_a_remark_goes_at_once(people):
    ann, bo, cy = people
    for leaver in (ann, cy):
        leaver.send("RESIGN")
    ann.send("SAY well played")
    assert bo.last == 'Ann says: "well played"'


def test_talk_after_the_game_spares_those_who_left_and_ends_after_a_day(club):
    ann, bo, cy = map(club.phone, ("Ann", "Bo", "Cy"))
    game = club.game(ann, bo, cy, options="1 strike")
    cy.send("RESIGN")
    game.play_out()
    ann.send("SAY good game")
    assert ("good game" in bo.last, "good game" in cy.last) == (True, False)
    club.wait(days=1, minutes=1)
    assert "Not passed on" in ann.send("SAY anybody there")
    assert "anybody" not in bo.last


def test_chatter_does_not_use_up_the_invitation_to_a_rematch(club):
    ann, bo = club.phone("Ann"), club.phone("Bo")
    club.game(ann, bo, options="1 strike").play_out()
    for _ in range(6):
        ann.send("SAY again?")
    ann.send("REMATCH")
    assert "Ann wants another game" in bo.last


def test_remarks_wait_two_hours_for_a_message_to_ride_on_and_then_go_together(club, people):
    ann, bo, _ = people
    before = len(bo.inbox)
    ann.send("SAY one")
    club.wait(minutes=119)
    ann.send("SAY two")
    assert len(bo.inbox) == before
    club.wait(minutes=1)
    assert bo.last == 'Ann says: "one"\nAnn says: "two"'
    club.wait(hours=3)
    assert len(bo.inbox) == before + 1


def test_a_remark_that_found_a_ride_is_not_sent_again(club, people):
    ann, bo, _ = people
    ann.send("SAY one")
    ann.send("41")
    before = len(bo.inbox)
    club.wait(hours=3)
    assert "Ann says" in bo.last
    assert len(bo.inbox) == before


def test_a_night_does_not_count_towards_a_remarks_wait(club, people):
    ann, bo, _ = people
    bo.send("QUIET 11am-7pm")
    ann.send("SAY one")
    club.wait(hours=9, minutes=59)
    assert "Ann says" not in bo.last
    club.wait(minutes=1)
    assert bo.last == 'Ann says: "one"'
