import pytest
from playwright.sync_api import expect

from tests.support.browser.accessibility import assert_accessible
from tests.support.browser.chromium import PATIENCE_MS
from tests.support.browser.taps import Finger
from tests.support.serving import Server

PHONE = {"width": 375, "height": 700}
MOST_MOVES = 200


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("practice")) as server:
        yield server.url


def position(page):
    return page.locator("[name=at]").first


def press(page, button):
    """By keyboard, and then waits for the game to move on."""
    before = position(page).get_attribute("value")
    button.press("Enter")
    expect(position(page)).not_to_have_attribute("value", before)


def move(page):
    """Claims as low as it may, and always calls."""
    if page.get_by_role("radio").count():
        page.get_by_role("radio", disabled=False).first.press("Space")
    press(page, page.locator("button:is([value=claim], [value=call], [value=next])"))


def fits(page):
    return page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_a_game_is_played_from_the_landing_page_to_its_review(page, site):
    page.set_viewport_size(PHONE)
    page.emulate_media(reduced_motion="reduce")
    page.goto(f"{site}/practice/")
    assert_accessible(page)
    page.goto(site)
    page.get_by_role("button", name="Play a bot now").click()
    page.wait_for_url("**/practice/")
    page.evaluate("window.neverLeft = true")
    page.get_by_role("switch", name="Coach").click()
    expect(page.get_by_role("switch", name="Coach")).to_be_checked()
    expect(page.get_by_role("switch", name="Coach")).to_be_focused()

    checked = set()
    for _ in range(MOST_MOVES):
        screen = page.locator(".duel, .review").get_attribute("class")
        if screen not in checked:
            checked.add(screen)
            assert_accessible(page)
            assert fits(page)
        if screen.startswith("review"):
            break
        move(page)
        expect(page.locator("h1")).to_be_focused()
        expect(page.locator("h1")).to_be_in_viewport()
        expect(page.locator("#announcer")).to_contain_text(page.locator("#news p").first.inner_text())

    assert page.evaluate("window.neverLeft")
    expect(page.get_by_role("img", name="5 of 5 strikes")).to_be_visible()
    page.reload()
    expect(page.get_by_role("heading", name="How much was luck?")).to_be_visible()
    press(page, page.get_by_role("button", name="Rematch"))
    expect(page.get_by_role("img", name="0 of 5 strikes")).to_have_count(2)


def test_a_stale_tab_and_a_lost_connection_play_nothing(page, site):
    page.emulate_media(reduced_motion="reduce")
    page.goto(f"{site}/practice/")
    press(page, page.get_by_role("button", name="Play Sphinx"))
    other = page.context.new_page()
    other.emulate_media(reduced_motion="reduce")
    other.goto(page.url)
    move(other)
    page.context.set_offline(True)
    page.locator(".moves button").first.click()
    expect(page.get_by_role("alert")).to_contain_text("did not get through")
    page.context.set_offline(False)
    move(page)
    expect(page.get_by_role("alert")).to_contain_text("nothing was played")
    assert position(page).get_attribute("value") == position(other).get_attribute("value")


def test_the_second_tap_of_a_double_tap_does_not_press_the_button_that_took_its_place(page, site):
    page.emulate_media(reduced_motion="reduce")
    page.goto(f"{site}/practice/")
    press(page, page.get_by_role("button", name="Play Pip"))
    switch, posts = page.get_by_role("switch", name="Coach"), []
    page.on("request", lambda request: request.method == "POST" and posts.append(request))
    Finger(page).twice(switch, between=expect(switch).to_be_checked)
    move(page)
    expect(switch).to_be_checked()
    assert len(posts) == 2


def test_nor_does_it_press_anything_on_the_next_page(page, site):
    def arrive():
        page.wait_for_url("**/practice/")
        page.evaluate("clicks = 0; document.addEventListener('click', () => clicks++)")

    page.goto(site)
    Finger(page).twice(page.get_by_role("button", name="Play a bot now"), between=arrive)
    assert page.evaluate("clicks") == 0


def test_a_round_is_played_without_javascript(browser, site):
    with browser.new_context(java_script_enabled=False, reduced_motion="reduce") as context:
        context.set_default_timeout(PATIENCE_MS)
        page = context.new_page()
        page.goto(f"{site}/practice/")
        press(page, page.get_by_role("button", name="Play Tally"))
        while not page.locator(".verdict").count():
            move(page)
        expect(page.get_by_role("img", name="1 of 5 strikes")).to_be_visible()


def test_the_strategy_page_fits_a_phone(page, site):
    page.set_viewport_size(PHONE)
    page.goto(f"{site}/strategy/")
    page.get_by_role("link", name="Ties").click()
    page.get_by_role("link", name="6-2").click()
    expect(page.get_by_text("Rolling against 6-2")).to_be_visible()
    expect(page.get_by_text("A claim may equal the last")).to_be_visible()
    more = page.get_by_text("Scroll sideways").last
    expect(more).to_be_hidden()
    page.get_by_label("Show the figures").last.check()
    expect(more).to_be_visible()
    assert fits(page)
    assert page.locator(".picture__scroll").first.evaluate("box => box.scrollWidth <= box.clientWidth")
    assert_accessible(page)
