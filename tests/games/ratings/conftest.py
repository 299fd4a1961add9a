import pytest

from games.models import Table


@pytest.fixture
def people(club):
    return [club.phone(name).arrive() for name in ("Ann", "Bo", "Cy")]


@pytest.fixture
def match(club):
    def begin(*people):
        game = club.game(*people)
        Table.objects.filter(pk=game.table_id).update(is_matched=True, host=None)
        return game

    return begin
