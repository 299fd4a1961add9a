import re

from playwright.sync_api import expect

from tests.serving import Server


class Device:
    def __init__(self, page, title):
        self.panel = page.get_by_role("region", name=title)
        self.field = self.panel.get_by_role("textbox")
        self.feed = self.panel.get_by_role("log")
        self.received = self.panel.locator(".message:not(.message--typed)")

    def send(self, text):
        self.field.fill(text)
        self.submit()

    def tap(self, suggestion):
        self.panel.get_by_role("button", name=suggestion).click()
        self.submit()

    def submit(self):
        """Returns once the answer is on screen."""
        answers = self.received.count()
        self.field.press("Enter")
        expect(self.received.nth(answers)).to_be_attached()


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
