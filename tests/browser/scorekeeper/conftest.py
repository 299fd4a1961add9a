import pytest

from tests.browser.scorekeeper.keeper import Keeper
from tests.support.serving import Server


@pytest.fixture(scope="session")
def score_site(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("score")) as server:
        yield server


@pytest.fixture
def keeper(page, score_site):
    return Keeper(page, score_site)
