import re

import pytest
from playwright.sync_api import expect

from tests.support.browser.accessibility import assert_accessible
from tests.support.serving import Server, wait_for
from tests.support.stand_ins.webhooks import Letter, postmark_mail

DEE = "dee@example.org"
PHONE = {"width": 375, "height": 700}


@pytest.fixture(scope="module")
def demo(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("demo"), MIA_SIGNUP="waitlist") as server:
        yield server


def notify_me(page, server, address=DEE):
    page.goto(server.url)
    page.get_by_label("Your email address").fill(address)
    page.get_by_role("button", name="Notify Me").click()


def test_from_notify_me_to_a_first_move_by_email(browser, stand_in, tmp_path):
    def mail(number):
        return wait_for(lambda: stand_in.sent_to(DEE)[number - 1 :], f"email {number}")[0]

    def reply(to, text):
        assert postmark_mail(Letter(DEE, text, to=to.reply_to)).post_to(server.url) == 200

    environment = stand_in.environment("twilio", "postmark")
    with Server(tmp_path, **environment) as server, browser.new_context(timezone_id="Europe/Lisbon") as context:
        page = context.new_page()
        notify_me(page, server)
        expect(page.get_by_role("heading", name="Check your inbox")).to_be_visible()
        page.goto(re.search(r"http\S+", mail(1).text)[0])
        assert_accessible(page)
        page.get_by_role("button", name="Confirm my address").click()
        expect(page.get_by_role("heading", name="You are in")).to_be_visible()
        assert "Lisbon time" in mail(2).text

        # Either the bot or Dee opens. Whichever it is, a claim of MiA! is legal.
        reply(mail(2), "Deal me in!")
        assert "Your turn" in mail(3).text
        reply(mail(3), "ROLL 21")
        assert re.search(r"(and claimed|You claimed|called your|: your) 2-1", mail(4).text)

        page.goto(mail(4).headers["List-Unsubscribe"].strip("<>"))
        assert_accessible(page)
        page.get_by_role("button", name="Unsubscribe").click()
        expect(page.get_by_role("heading", name="You are unsubscribed")).to_be_visible()
        assert_accessible(page)


def test_the_demo_shows_the_confirmation_in_the_simulator(page, demo):
    notify_me(page, demo, "guest@example.org")
    assert_accessible(page)
    page.get_by_role("link", name="Read it in the simulator").click()
    link = page.locator("a[href*='/confirm/']").get_attribute("href")
    assert_accessible(page)
    page.goto(link)
    page.get_by_role("button", name="Confirm my address").click()
    expect(page.get_by_role("heading", name=re.compile(r"You are number \d in line"))).to_be_visible()
    assert_accessible(page)


def test_the_form_and_the_cup_need_no_script(browser, demo):
    with browser.new_context(java_script_enabled=False, reduced_motion="reduce") as context:
        page = context.new_page()
        page.goto(demo.url)
        cup = page.locator(".tease .cup__body")
        down = cup.bounding_box()["y"]
        page.locator(".tease summary").press("Enter")
        expect(page.get_by_text("The worst roll there is")).to_be_visible()
        assert cup.bounding_box()["y"] < down - 50

        notify_me(page, demo)
        expect(page.get_by_role("heading", name="Check your inbox")).to_be_visible()


def test_the_front_pages_are_accessible_and_fit_a_phone(page, demo):
    page.set_viewport_size(PHONE)
    for path in ("/", "/rules/", "/confirm/unknown/"):
        page.goto(demo.url + path)
        assert_accessible(page)
        assert page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]
    notify_me(page, demo, "dee@nowhere")
    expect(page.get_by_role("alert")).to_contain_text("can't write to that")
    assert_accessible(page)
