import pytest


@pytest.fixture
def people(club):
    return [club.phone(name) for name in ("Ann", "Bo", "Cy")]


def test_the_clock_stands_still_and_then_runs_on(club, people):
    game = club.game(*people)
    club.wait(hours=2)
    people[0].send("AWAY 3 days")
    before = len(people[0].inbox)
    club.wait(days=3)
    assert len(people[0].inbox) == before
    club.wait(hours=9, minutes=59)
    assert game.strikes == [0, 0, 0]
    club.wait(minutes=2)
    assert game.strikes == [1, 0, 0]


def test_coming_back_early_returns_the_unused_days(club, people):
    ann = people[0]
    club.game(*people)
    ann.send("AWAY 7 days")
    club.wait(days=2)
    ann.send("BACK")
    assert "you have 5 days left" in ann.send("AWAY 6 days")
    assert "leaves 0 hours" in ann.send("AWAY 5 days")


def test_away_covers_every_table_unless_one_is_named(club, people):
    ann, bo, cy = people
    first, second = club.game(ann, bo), club.game(ann, cy)
    ann.send("AWAY 2 days")
    ann.send(f"{second.table.code} BACK")
    club.wait(hours=13)
    assert (first.strikes, second.strikes) == ([0, 0], [1, 0])


def test_a_held_seat_keeps_nobody_waiting_and_hears_nothing(club, people):
    ann, bo, cy = people
    game = club.game(*people)
    bo.send("AWAY BOT")
    before = len(bo.inbox)
    ann.send("31")
    assert game.mover in (ann, cy)
    assert len(bo.inbox) == before


def test_a_table_whose_people_have_all_gone_ends_itself(club, people):
    game = club.game(*people)
    for person in people:
        person.send("AWAY BOT")
    assert game.table.is_finished
    assert all("win" in person.last for person in people)


def test_a_table_that_everyone_ignores_ends_itself(club, people):
    game = club.game(*people)
    club.wait(days=4)
    assert game.state.abandoned


def test_coming_and_going_cannot_flood_the_table(club, people):
    ann, bo, _ = people
    club.game(*people)
    before = len(bo.inbox)
    for _ in range(20):
        ann.send("AWAY 1 day")
    assert len(bo.inbox) - before == 3
