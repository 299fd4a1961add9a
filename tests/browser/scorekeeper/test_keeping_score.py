from playwright.sync_api import expect

from games.engine.ranks import RANKS
from tests.browser.scorekeeper.keeper import Keeper
from tests.support.browser.accessibility import assert_accessible

COUNT_WAKE_LOCKS = """window.locks = 0;
    navigator.wakeLock.request = async () => (locks++, {release: async () => locks--})"""


def test_an_evening_survives_reloads_and_undoing(keeper, page):
    keeper.add("Ann", "Cleo", "Zed", "Bo")
    keeper.press("Remove Zed", "Move Bo up")
    page.reload()
    keeper.start()
    keeper.strike("Bo", "Ann", "Bo")
    page.reload()
    keeper.expect_strikes(1, 2, 0)
    expect(keeper.headline).to_have_text("Cleo opens")
    expect(page.get_by_role("button", name="Bo, 2 of 2: Out")).to_be_disabled()

    keeper.strike("Ann")
    expect(keeper.headline).to_have_text("Cleo wins!")
    keeper.expect_tally("Cleo: 1", "Ann: 0", "Bo: 0")
    keeper.press("Undo")
    expect(keeper.headline).to_have_text("Cleo opens")
    keeper.expect_tally()

    keeper.strike("Cleo", "Cleo")
    keeper.press("Rematch")
    keeper.expect_strikes(0, 0, 0)
    keeper.press("Undo")
    expect(keeper.headline).to_have_text("Ann wins!")
    keeper.press("New game", "Remove Cleo")
    keeper.start(strikes=1)
    keeper.strike("Bo")
    keeper.expect_tally("Ann: 2", "Bo: 0", "Cleo: 0")

    keeper.press("Rematch", "Clear the tally", "Forget them")
    keeper.expect_tally()
    keeper.expect_strikes(0, 0)


def test_whoever_leaves_is_out_and_misses_the_rematch(keeper, page):
    def leave(name, answer):
        keeper.press("Leaving")
        page.get_by_role("combobox").select_option(label=name)
        keeper.press(answer)

    keeper.start("Ann", "Bo", "Cleo", "Dev")
    keeper.strike("Dev")
    leave("Ann", "Nobody is leaving")
    leave("Bo", "No: play goes on")
    expect(keeper.headline).to_have_text("Ann opens")
    leave("Ann", "Yes: the round is void")
    expect(keeper.headline).to_have_text("Cleo opens")
    keeper.strike("Dev")
    keeper.press("Rematch")
    expect(page.locator("#seats bdi")).to_have_text(["Cleo", "Dev"])


def test_a_friend_sits_in_and_one_who_is_out_goes_home(keeper, page):
    keeper.start("Ann", "Bo", "Cleo", strikes=3)
    keeper.strike("Ann", "Ann", "Ann", "Bo", "Bo")
    keeper.press("Arriving")
    newcomer = page.get_by_role("textbox", name="Who has arrived?")
    newcomer.fill("ann")
    newcomer.press("Enter")
    keeper.expect_alert("ann is already")
    assert_accessible(page)
    newcomer.fill("Dev")
    page.get_by_label("They get the cup from").select_option(label="Ann")
    keeper.press("Pull up a chair", "Leaving")
    page.get_by_role("combobox").select_option(label="Ann")
    expect(page.get_by_role("button", name="the round is void")).to_have_count(0)
    keeper.press("Say goodnight")
    page.reload()
    keeper.expect_strikes(3, 2, 2, 0)
    expect(keeper.headline).to_have_text("Cleo opens")
    expect(page.locator("#trouble")).to_be_hidden()

    keeper.strike("Bo", "Dev")
    keeper.press("Rematch")
    expect(page.locator("#seats bdi")).to_have_text(["Dev", "Bo", "Cleo"])
    keeper.press(*["Undo"] * 5)
    keeper.expect_strikes(3, 2, 0)


def test_bad_names_are_explained_and_kept(keeper, page):
    keeper.start("Ann")
    keeper.expect_alert("at least 2")
    for typed, words in [(" ", "needs a name"), (" aNN", "aNN is already"), ("\u200b", "needs a"), ("x" * 21, "to 20")]:
        keeper.add(typed)
        keeper.expect_alert(words)
        expect(keeper.field).to_have_value(typed)
    keeper.add(*(f"Player {number}" for number in range(2, 22)))
    keeper.expect_alert("full at 20")
    expect(page.locator("#names li")).to_have_count(20)


def test_a_name_is_only_text_and_counts_without_pressing_add(keeper, page):
    keeper.add("Ann")
    keeper.field.fill("<i>{name}$&</i>")
    keeper.start(strikes=1)
    keeper.strike("Ann")
    expect(keeper.headline).to_have_text("<i>{name}$&</i> wins!")
    expect(page.locator("main i")).to_have_count(0)


def test_every_screen_is_accessible_and_fits_a_phone(keeper, page):
    def check():
        assert page.evaluate("document.documentElement.scrollWidth") == 375
        assert_accessible(page)

    keeper.add("Ann", "Bo", "Cleo", "Dev", "W" * 20, "Ann")
    check()
    keeper.field.clear()
    keeper.start(strikes=10)
    keeper.press("New game")
    assert page.evaluate("document.documentElement.scrollWidth") == 375
    keeper.start(strikes=1)
    keeper.strike("Ann", "Bo", "Cleo", "Dev")
    check()
    keeper.press("Undo")
    check()
    assert page.evaluate("Math.min(...[...board.querySelectorAll('button')].map(it => it.offsetHeight || 99))") >= 56
    keeper.press("Leaving")
    check()
    keeper.press("Nobody is leaving", "Ranks")
    expect(page.get_by_role("dialog").get_by_role("listitem")).to_contain_text([str(rank) for rank in RANKS])


def test_the_screen_stays_awake_only_for_a_game(page, score_site):
    page.add_init_script(COUNT_WAKE_LOCKS)
    keeper = Keeper(page, score_site)
    keeper.start("Ann", "Bo")
    keeper.strike("Ann")
    assert page.evaluate("locks") == 1
    keeper.press("New game")
    assert page.evaluate("locks") == 0
