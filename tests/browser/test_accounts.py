import json

from playwright.sync_api import expect

from tests.support.browser.accessibility import assert_accessible
from tests.support.browser.device import Device
from tests.support.serving import Server


def press(page, name):
    page.get_by_role("button", name=name).click()


def arrive_at(page, heading):
    expect(page.get_by_role("heading", level=1)).to_contain_text(heading)
    assert_accessible(page)
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_from_link_to_changed_settings_and_out_again(page, tmp_path):
    with Server(tmp_path) as server:
        simulator = page.context.new_page()
        simulator.goto(f"{server.url}/simulator/")
        ann, bo, cy = (Device(simulator, title) for title in ("Ann's phone", "Bo's mailbox", "Cy's phone"))
        for text in ("NAME Ann", "NEW", "LINK"):
            ann.send(text)
        link = ann.received.last.get_by_role("link").get_attribute("href")
        cy.tap("JOIN")

        page.bring_to_front()
        page.set_viewport_size({"width": 375, "height": 700})
        page.context.new_cdp_session(page).send("Emulation.setTimezoneOverride", {"timezoneId": "Europe/Oslo"})
        page.goto(link)
        arrive_at(page, "Is that you, Ann?")
        press(page, "Sign me in")
        arrive_at(page, "Hello, Ann")

        page.get_by_role("link", name="Settings").click()
        zone = page.get_by_label("Your city or time zone")
        expect(zone).to_have_value("Europe/Oslo")
        zone.fill("tokyo")
        page.get_by_label("Quiet from").fill("23:00")
        page.get_by_label("Quiet until").fill("06:30")
        press(page, "Save nights")
        expect(page.get_by_role("status")).to_contain_text("Quiet 11pm to 6:30am, Tokyo time")
        expect(page.get_by_role("status")).to_be_in_viewport()
        arrive_at(page, "Settings")

        press(page, "Add a phone or mailbox")
        arrive_at(page, "Prove it")
        bo.send(page.get_by_text("CONNECT").inner_text())
        bo.send("YES")
        page.get_by_role("link", name="Back to your settings").click()
        expect(page.get_by_role("region", name="Phone and email")).to_contain_text("bo@example.org")

        with page.expect_download() as download:
            page.get_by_role("link", name="Download my data").click()
        assert json.loads(download.value.path().read_text())["player"]["zone"] == "Asia/Tokyo"

        press(page, "Sign out")
        arrive_at(page, "Who goes there?")
        page.goto(link)
        arrive_at(page, "That link has been used")
        page.get_by_label("The address you play from").fill("bo@example.org")
        press(page, "Email me a link")
        arrive_at(page, "Look in your mailbox")
        page.goto(bo.feed.locator("a[href*='/in/']").get_attribute("href"))
        press(page, "Sign me in")
        page.get_by_role("link", name="Settings").click()
        page.get_by_role("link", name="Delete my account").click()
        arrive_at(page, "Leave for good?")
        page.get_by_label("I am sure").check()
        press(page, "Delete my account")
        arrive_at(page, "You were never here")
        expect(cy.feed).to_contain_text("left, so you are the host")
