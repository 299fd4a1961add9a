from io import StringIO

from django.core.management import call_command

from games.engine.dice import SeededDice, commitment
from games.engine.events import Rolled
from games.models import Table
from notifications.channels.sms.segments import is_gsm
from tests.support.table_visits import Visitor


def after_restore(club):
    call_command("after_restore", stdout=(printed := StringIO()))
    club.sweep()
    return printed.getvalue()


def notices(person):
    return [message for message in person.inbox if "new seed" in message.text]


def test_the_cup_stays_and_every_later_roll_comes_from_the_new_seed(club):
    ann, bo = club.phone("Ann"), club.phone("Bo")
    game = club.game(ann, bo)
    ann.send("54")
    before = game.table
    after_restore(club)
    assert (game.state, game.table.seed_hash) == (before.state, before.seed_hash)
    assert "Reply ROLL or CALL" in bo.last

    game.play_out()
    rolls = [event.dice for event in game.table.history() if isinstance(event, Rolled)]
    known, fresh = before.dice, SeededDice(game.table.later_seeds[0]["seed"], before.seating)
    assert rolls == [known(0), *map(fresh, range(1, len(rolls)))]
    assert rolls != list(map(known, range(len(rolls))))


def test_a_lobby_draws_its_opener_from_the_new_seed_too():
    for number in range(20):
        table = Table(seed="known", seating="seating")
        table.reseed(f"fresh-{number}")
        assert table.dice.opener(20) == SeededDice(f"fresh-{number}", "seating").opener(20)


def test_those_still_at_an_unfinished_table_are_told_once_for_each(club):
    ann, bo, cy, di = club.phone("Ann"), club.mailbox("Bo"), club.phone("Cy"), club.phone("Di")
    over = club.game(ann, di)
    di.send("RESIGN")
    running = club.game(ann, bo, cy)
    cy.send("RESIGN")
    lobby = club.lobby(ann)
    assert "new seed: 2." in after_restore(club)
    assert [len(game.table.later_seeds) for game in (over, running, lobby)] == [0, 1, 1]
    assert [len(notices(person)) for person in (ann, bo, cy, di)] == [2, 1, 0, 0]
    for game, notice in zip((running, lobby), notices(ann), strict=True):
        assert (game.table.url in notice.text, is_gsm(notice.text), notice.segments) == (True, True, 1)


def test_the_new_hash_is_published_at_once_and_its_seed_is_not(club):
    ann, bo = club.phone("Ann"), club.phone("Bo")
    games = club.game(ann, bo), club.lobby(ann)
    after_restore(club)
    for game, first_roll in zip(games, (1, 0), strict=True):
        seed, visitor = game.table.later_seeds[0]["seed"], Visitor(game, ann)
        page, data = visitor.get().text, visitor.client.get(visitor.path[:-1] + ".json")
        published = {"first_roll": first_roll, "seed_hash": commitment(seed), "seed": None}
        assert data.json()["dice"]["later_seeds"] == [published]
        assert commitment(seed) in page
        assert game.table.seed_hash in page
        assert seed not in page + data.text
