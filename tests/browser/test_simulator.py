import re

import pytest
from playwright.sync_api import expect

from tests.support.browser.device import Device
from tests.support.browser.taps import Finger
from tests.support.serving import Server


def test_a_phone_and_a_mailbox_play_a_game_to_its_end(page, tmp_path):
    with Server(tmp_path) as server:
        page.goto(f"{server.url}/simulator/")
        ann, bo, cy = (Device(page, title) for title in ("Ann's phone", "Bo's mailbox", "Cy's phone"))
        ann.tap("NAME Ann")
        ann.send("NEW 1 strike")
        table_data = ann.feed.locator("a[href*='/t/']").last.get_attribute("href").rstrip("/") + ".json"
        bo.tap(re.compile(r"JOIN \w{5} Bo"))
        bo.tap("YES")
        expect(ann.feed).to_contain_text("Bo")
        ann.send("BEGIN")

        opens = page.request.get(table_data).json()["turn"]["player"]
        opener, caller = (ann, bo) if opens == "Ann" else (bo, ann)
        expect(opener.feed).to_contain_text("You rolled")
        opener.send("66")
        expect(caller.received.last).to_contain_text("Your turn")

        # A reminder arrives while one player is typing and another has scrolled back.
        heard = caller.received.count()
        caller.feed.evaluate("feed => feed.scrollTo(0, 0)")
        page.get_by_role("button", name="Skip to next").click()
        cy.field.fill("half a thou")
        expect(caller.received.nth(heard)).to_contain_text("Your turn")
        expect(cy.field).to_be_focused()
        expect(cy.field).to_have_value("half a thou")
        assert caller.feed.evaluate("feed => feed.scrollTop") == 0

        caller.tap("CALL")
        table = page.request.get(table_data).json()
        assert table["status"] == "finished"
        loser = bo if table["winner"] == "Ann" else ann
        expect(loser.received.last).to_contain_text(re.compile(rf"{table['winner']} (wins|has won)"))

        bo.panel.get_by_role("link", name="See the HTML").last.click()
        expect(page.frame_locator("dialog iframe").get_by_text("See the whole table")).to_be_visible()


@pytest.fixture
def site(page, tmp_path):
    page.set_viewport_size({"width": 375, "height": 720})
    with Server(tmp_path) as server:
        page.goto(f"{server.url}/simulator/")
        yield server


def test_a_double_tap_is_one_action_and_the_same_words_go_through_later(page, site):
    posts, finger, ann = [], Finger(page), Device(page, "Ann's phone")
    page.on("request", lambda request: request.method == "POST" and posts.append(request.post_data))
    finger.twice(ann.panel.get_by_role("button", name="NAME Ann"))
    finger.twice(ann.panel.get_by_role("button", name="Send"))
    expect(ann.received.first).to_be_attached()
    ann.send("NAME Ann")
    expect(ann.panel.locator(".message--typed")).to_have_count(2)
    ann.send("NEW")  # A lobby has a deadline to skip to.
    for label in ("+1 hour", "Skip to next", "Add a mailbox", "Add a phone", "Add a phone"):
        with page.expect_response(lambda response: response.request.method == "POST"):
            finger.twice(page.get_by_role("button", name=label))
        expect(page.locator("form[method=post].htmx-request")).to_have_count(0)
        if label.startswith("Add"):
            expect(page.locator(".device")).to_have_count(len(posts) - 2)
    assert len(posts) == len(set(posts)) == 8
    expect(page.locator("#trouble")).to_be_empty()


def test_an_emails_button_writes_the_reply_and_its_link_opens_a_tab(page, site):
    bo = Device(page, "Bo's mailbox")
    bo.send("PRACTICE")
    bo.send("YES")
    bo.panel.get_by_role("link", name="See the HTML").last.click()
    email = page.frame_locator("dialog iframe")
    with page.context.expect_page() as opened:
        email.get_by_text("See the whole table").click()
    expect(opened.value).to_have_url(re.compile("/t/"))

    email.locator("a[href^='mailto:'][href*='body=']").first.click()
    expect(bo.field).to_have_value(re.compile(r"^(ROLL|\d\d)$"))
    expect(bo.field).to_be_focused()
    expect(bo.panel.get_by_label("Reply to this").last).to_be_checked()
    bo.submit()
    expect(bo.received.last).to_contain_text(re.compile("You (claimed|rolled)"))


def test_a_press_is_dropped_while_its_form_waits_for_an_answer(page, site):
    held = []
    page.route("**/simulator/devices/", lambda route: held.append(route))
    for _ in range(2):
        page.get_by_role("button", name="Add a phone").click()
    held.pop().continue_()
    expect(page.locator(".device")).to_have_count(4)
    assert held == []


def test_it_outlasts_a_sign_in_and_tells_a_refusal_from_silence(page, site):
    ann, trouble = Device(page, "Ann's phone"), page.locator("#trouble")
    page.context.add_cookies([{"name": "csrftoken", "value": "n" * 32, "url": site.url}])  # As any sign-in does.
    ann.send("RULES")

    page.route("**/updates/*", lambda route: route.fulfill(status=204))  # A poll may set the cookie again.
    page.wait_for_event("response", lambda response: response.status == 204)
    page.context.clear_cookies()
    ann.field.fill("STATUS")
    ann.field.press("Enter")
    expect(trouble).to_contain_text("refused")
    expect(ann.field).to_have_value("STATUS")

    page.unroute("**/updates/*")
    site.process.kill()
    expect(trouble).to_contain_text("not answering")


def test_the_link_after_signing_up_lands_on_the_mailbox(page, site):
    page.goto(site.url)
    page.locator("#notify [name=email]").fill("pat@example.net")
    page.locator("#notify").get_by_role("button").click()
    page.get_by_role("link", name="Read it in the simulator").click()
    expect(Device(page, "pat@example.net").received.last).to_be_in_viewport()
