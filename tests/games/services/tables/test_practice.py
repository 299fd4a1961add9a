import pytest
from django.db import transaction

from games.bots.levels import Level
from games.models import Table
from notifications.channels.sms.segments import is_gsm
from notifications.wording import phrase
from tests.support.club import Game

ONLY_IN_PRACTICE = "The coach only helps in practice games"
OCCASIONS = ("begins", "catches", "is_caught", "miscalls", "is_doubted", "wins", "loses")


def practise(club, person, level=""):
    if not person.inbox:
        person.arrive()
    person.send(f"PRACTICE {level}")
    return Game(club, Table.objects.latest("pk").pk)


@pytest.mark.parametrize("level", Level)
def test_a_coached_game_runs_to_its_review_and_every_later_prompt_fits_one_segment(club, level):
    ann = club.phone("Ann")
    game = practise(club, ann, level)
    start = len(ann.inbox)
    while game.table.is_playing:
        state = game.state
        assert "Best move: " in ann.send("HINT")
        assert game.state == state
        ann.send("CALL" if state.step == "decide" and state.turn % 3 else f"ROLL {state.legal_claims[0].digits}")
    assert "HINT for a review" in ann.last
    assert "luck" in ann.send("HINT")
    assert {message.segments for message in ann.inbox[start:] if "Your turn" in message.text} == {1}
    assert all(is_gsm(message.text) for message in ann.inbox)


def test_a_real_table_gets_no_advice_even_from_a_player_with_a_practice_game(club):
    ann, bo = club.phone("Ann"), club.mailbox("Bo")
    practise(club, ann)
    club.load_dice("5-3")
    game = club.game(ann, bo)
    answers = [ann.send("HINT"), ann.send(f"HINT {game.table.code}"), bo.send("HINT")]
    assert all(ONLY_IN_PRACTICE in answer and "5-3" not in answer and "%" not in answer for answer in answers)
    assert "paused" in answers[0]


def test_an_old_practice_game_is_not_reviewed_for_someone_who_has_since_sat_down(club):
    ann = club.phone("Ann")
    practise(club, ann)
    ann.send("RESIGN")
    assert "Your practice game against Tally" in ann.send("HINT")
    club.game(ann, club.phone("Bo"))
    assert ONLY_IN_PRACTICE in ann.send("HINT")


def test_an_emailed_hint_keeps_dice_out_of_the_preview_and_takes_a_move_in_reply(club):
    bo = club.mailbox("Bo")
    club.load_dice("6-2")
    practise(club, bo)
    assert bo.send("HINT").index("6-2") > 200
    assert "You claimed 6-2" in bo.send("62")


def test_neither_coach_nor_bot_gives_away_an_uncalled_roll(club):
    def heard(bots_dice):
        with transaction.atomic():
            club.start_over()
            club.load_dice("6-1", bots_dice, "3-1")
            practise(club, ann := club.phone("Ann"), "easy")
            answers = [ann.send(text) for text in ("61", "HINT", "ROLL", "HINT")]
            transaction.set_rollback(True)
        return answers

    club.monkeypatch.setattr("random.Random.choices", lambda self, claims, weights: claims[:1])
    club.monkeypatch.setattr("random.Random.random", lambda self: 0.5)
    truthful, lying = heard("6-2"), heard("3-2")
    assert "Pip claims 6-2" in truthful[0]
    assert truthful == lying


@pytest.mark.parametrize("level", Level)
def test_every_line_is_cheap_and_cannot_pass_for_a_prompt(level):
    for occasion in OCCASIONS:
        for number, terse in ((0, True), (1, True), (0, False), (1, False)):
            line = str(phrase("bots.quip", level=level, occasion=occasion, number=number, terse=terse))
            assert is_gsm(line)
            assert "your turn" not in line.lower()
            assert "you rolled" not in line.lower()
