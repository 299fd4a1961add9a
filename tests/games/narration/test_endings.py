"""The news of a game that is joined late, closed or abandoned, and the results that it leaves."""

import pytest

from games.models import Result
from games.services.people.stats import Record, Rival, record_of
from games.services.tables import turns
from notifications.channels.sms.segments import is_gsm
from tests.support.table_events import happen, sit_down_late
from tests.support.table_visits import Visitor


@pytest.fixture
def people(club):
    return [club.phone(name) for name in ("Ann", "Bo", "Cy")]


def places(game):
    return dict(Result.objects.filter(seat__table=game.table_id).values_list("seat__name", "place"))


def test_everyone_hears_of_the_last_round_and_that_calls_decided_it(club, people):
    ann, bo, cy = people
    club.load_dice("3-1")
    game = club.game(*people)
    told = happen(game, turns.call_last_round)
    assert told == {
        "Ann": "This round is the last: fewest strikes wins.",
        "Bo": "This round is the last: fewest strikes wins. Ann opens.",
        "Cy": "This round is the last: fewest strikes wins. Ann opens.",
    }
    ann.send("65")
    assert "That is the game. Level on strikes, so calls decide. You win with the most calls won!" in bo.send("CALL")
    assert "Bo wins with the most calls won! Reply REMATCH" in cy.last
    assert places(game) == {"Bo": 1, "Cy": 2, "Ann": 3}
    assert "ahead on calls won" in Visitor(game).read(".lede")


def test_the_fewest_strikes_wins(club, people):
    ann, bo, _ = people
    club.load_dice("3-1")
    game = club.game(ann, bo)
    ann.send("65")
    bo.send("CALL")
    assert happen(game, turns.close)["Ann"].startswith("That is the game. Bo wins with the fewest strikes! Reply")


def test_a_roll_off_is_told_whole_and_its_losers_share_a_place(club, people):
    game = club.game(*people)
    club.load_dice("6-6", "3-1", "6-6", "4-1", "2-1")
    assert happen(game, turns.close)["Ann"].startswith(
        "That is the game. Level on strikes and calls, so the dice decide: "
        "you 6-6, Bo 3-1, Cy 6-6, you 4-1, Cy 2-1 (MiA!). Cy wins the roll-off! Reply REMATCH"
    )
    assert all(is_gsm(message.text) for message in club.provider.sent)
    assert places(game) == {"Cy": 1, "Ann": 2, "Bo": 2}
    assert record_of(people[0].player).rivals == [Rival("Cy", lost=1), Rival("Bo")]


def test_an_abandoned_game_counts_for_nobody_and_can_be_played_again(club, people):
    game = club.game(*people)
    told = happen(game, turns.abandon)
    assert ["the game ends with no winner" in text for text in told.values()] == [True] * 3
    assert record_of(people[0].player) == Record()
    assert Visitor(game).read("h1") == "Left unfinished"
    assert "Everyone has left, so nobody wins." in Visitor(game).read(".rounds")
    for person in people:
        person.send("REMATCH")
    assert game.table.rematch.is_playing


def test_a_newcomer_is_told_when_they_sit_in_and_the_others_catch_up(club, people):
    ann, bo, cy = people
    club.load_dice("3-1")
    game = club.game(ann, bo)
    assert sit_down_late(game, cy) == {"Cy": "You sit in from the next round. Ann opens."}
    assert "Cy From the next round" in Visitor(game).read(".seats")
    ann.send("65")
    assert "Cy sits in" in bo.last
    bo.send("CALL")
    assert "You sit in, with 1 strike." in cy.last
    assert "Cy sits in, with 1 strike." in Visitor(game).read(".game__history")


def test_someone_who_only_waited_hears_the_result_and_has_none(club, people):
    ann, bo, cy = people
    game = club.game(ann, bo)
    sit_down_late(game, cy)
    ann.send("RESIGN")
    assert "Bo wins!" in cy.last
    assert places(game) == {"Bo": 1, "Ann": 2}
    assert record_of(cy.player) == Record()
    assert record_of(bo.player).rivals == [Rival("Ann", won=1)]
    assert Visitor(game).read(".lane b") == "Bo Ann"


def test_a_prompt_in_the_last_round_says_so_in_one_segment(club):
    people = [club.phone(f"{letter}bcdefghijklmnopqrst") for letter in "AB"]
    club.lobby(*people)
    club.load_dice("6-6", "4-1")
    club.traveller.shift(40 * 60)
    game = club.game(*people, options="7 days")
    people[0].send(f"{game.table.code} 65")
    people[1].write(f"{game.table.code} CALL")
    club.read_inbox()
    happen(game, turns.call_last_round)
    prompt = people[0].inbox[-1]
    assert all(words in prompt.text for words in ("was wrong", "Last round.", "Your turn"))
    assert prompt.segments == 1, prompt.text
