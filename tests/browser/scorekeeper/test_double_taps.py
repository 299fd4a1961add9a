import pytest
from playwright.sync_api import expect

from tests.support.browser.taps import DELIBERATE, Finger, Mouse


@pytest.fixture(params=[Finger, Mouse])
def twice(request, keeper, page):
    hand = request.param(page)
    return lambda label, **how: hand.twice(page.get_by_role("button", name=label), **how)


def test_a_double_tap_on_any_button_is_one_action(keeper, page, twice):
    names, sheet = page.locator("#names bdi"), page.get_by_role("dialog")
    keeper.add("Ann", "Zed", "Cleo")
    keeper.field.fill("Bo")
    twice("Add")
    expect(page.locator("#name-problem")).to_be_empty()
    twice("Remove Zed")
    twice("Move Bo up")
    expect(names).to_have_text(["Ann", "Bo", "Cleo"])
    page.get_by_role("radio", name="2", exact=True).check()
    twice("Start")
    keeper.expect_strikes(0, 0, 0)
    twice("Strike Ann,")
    twice("Strike Bo,")
    twice("Undo")
    keeper.expect_strikes(1, 0, 0)

    twice("New game")
    twice("Back to the game")
    for opens, closes in [("Ranks", "Close"), ("Leaving", "Nobody is leaving"), ("Arriving", "Nobody has arrived")]:
        twice(opens)
        twice(closes)
        expect(sheet).to_have_count(0)
    twice("Arriving")
    page.get_by_role("textbox", name="Who has arrived?").fill("Dev")
    twice("Pull up a chair")
    for name, answer in [("Bo", "No: play goes on"), ("Cleo", "Yes: the round is void")]:
        twice("Leaving")
        page.get_by_role("combobox").select_option(label=name)
        twice(answer)
    keeper.expect_strikes(1, 0, 0, 1)

    twice("Strike Dev,")
    twice("Rematch")
    keeper.expect_strikes(0, 0)
    twice("Clear the tally")
    twice("Keep them")
    keeper.expect_tally("Ann: 1", "Bo: 0", "Cleo: 0", "Dev: 0")
    twice("Clear the tally")
    twice("Forget them")
    keeper.expect_tally()
    keeper.expect_strikes(0, 0)


def test_two_deliberate_presses_both_count(keeper, twice):
    keeper.start("Ann", "Bo", strikes=3)
    twice("Strike Ann,", apart=DELIBERATE)
    keeper.expect_strikes(2, 0)
    twice("Undo", apart=DELIBERATE)
    keeper.expect_strikes(0, 0)
