import pytest
from playwright.sync_api import expect

from tests.browser.scorekeeper.keeper import Keeper

NO_STORAGE = "Object.defineProperty(window, 'localStorage', {get() { throw new DOMException('', 'SecurityError') }})"
FULL_STORAGE = "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError') }"


def saved(page, key="mia.score"):
    return page.evaluate("key => localStorage.getItem(key)", key)


def reload_with(page, text):
    page.evaluate("text => localStorage.setItem('mia.score', text)", text)
    page.reload()


def test_two_tabs_keep_one_score(keeper, page, score_site):
    other = Keeper(page.context.new_page(), score_site)
    keeper.start("Ann", "Bo")
    other.strike("Bo")
    keeper.expect_strikes(0, 1)
    keeper.strike("Ann")
    other.expect_strikes(1, 1)


def test_damage_costs_only_what_it_touched(keeper, page):
    keeper.start("Ann", "Bo")
    keeper.strike("Bo", "Bo")
    keeper.press("Rematch")
    keeper.strike("Bo", "Ann")
    whole = saved(page)

    for damaged, strikes in [
        (whole.replace('"seat":0', '"seat":7'), (0, 1)),
        (whole[:-9], (0, 2)),
        (whole[5:], (1, 1)),
    ]:
        reload_with(page, damaged)
        keeper.expect_alert("damaged")
        keeper.expect_strikes(*strikes)
        keeper.expect_tally("Ann: 1", "Bo: 0")
        assert saved(page, "mia.score.damaged") == damaged

    for rubbish in ["", "null", "[1]\n7", '{"version":1,"lineup":{"names":[3],"toLose":99}}']:
        reload_with(page, rubbish)
        keeper.expect_alert("damaged")
        expect(keeper.field).to_be_visible()


def test_a_score_saved_as_version_1_opens(keeper, page):
    reload_with(
        page,
        '{"version":1,"lineup":null}\n'
        '{"names":["Ann","Bo"],"toLose":1,"opener":0,"moves":[{"kind":"strike","seat":1}]}\n'
        '{"names":["Ann","Bo","Cleo"],"toLose":2,"opener":1,"moves":'
        '[{"kind":"strike","seat":0},{"kind":"leave","seat":1,"voidsRound":true}]}',
    )
    keeper.expect_strikes(1, 0, 0)
    keeper.expect_tally("Ann: 1", "Bo: 0")
    expect(keeper.headline).to_have_text("Cleo opens")
    expect(page.locator("#trouble")).to_be_hidden()


def test_a_newer_version_is_left_alone(keeper, page):
    reload_with(page, '{"version":3}')
    keeper.start("Ann", "Bo")
    keeper.expect_strikes(0, 0)
    keeper.expect_alert("A newer scorekeeper")
    assert saved(page) == '{"version":3}'


@pytest.mark.parametrize("fault", [NO_STORAGE, FULL_STORAGE], ids=["blocked", "full"])
def test_play_goes_on_without_storage(page, score_site, fault):
    page.add_init_script(fault)
    keeper = Keeper(page, score_site)
    keeper.start("Ann", "Bo")
    keeper.strike("Ann", "Ann")
    expect(keeper.headline).to_have_text("Bo wins!")
    keeper.expect_alert("not saving")
