import pytest

from games.services.hooks import game_ended


@pytest.fixture
def endings():
    heard = []

    def hear(sitting, letters, **_):
        heard.append([seat.result.place for seat in sitting.seats])
        letters.to(sitting.seats[0]).add_postscript("talk.said")

    game_ended.connect(hear)
    yield heard
    game_ended.disconnect(hear)


@pytest.mark.parametrize("ending", ["resignation", "timeouts"])
def test_an_app_hears_once_of_a_games_end_and_can_add_to_its_last_letters(club, endings, ending):
    ann, bo = club.phone("Ann"), club.phone("Bo")
    club.game(ann, bo, options="1 strike")
    if ending == "resignation":
        ann.send("RESIGN")
    club.wait(days=2)
    assert endings == [[2, 1]]
    assert ann.last.endswith("Passed on.")


def test_a_lobby_that_lapses_is_no_game(club, endings):
    lobby = club.lobby(club.phone("Ann"))
    club.wait(days=4)
    assert (lobby.table.is_finished, endings) == (True, [])
