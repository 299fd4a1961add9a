"""One phone or mailbox on the simulator's page."""

from playwright.sync_api import expect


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
