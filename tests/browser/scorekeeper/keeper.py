"""The scorekeeper, worked as someone holding a phone would."""

from playwright.sync_api import expect


class Keeper:
    def __init__(self, page, server):
        self.page = page
        page.set_viewport_size({"width": 375, "height": 720})
        page.emulate_media(reduced_motion="reduce")
        page.goto(f"{server.url}/score/")
        self.headline = page.get_by_role("heading", level=1)
        self.field = page.get_by_label("Who is playing?")

    def add(self, *names):
        for name in names:
            self.field.fill(name)
            self.field.press("Enter")

    def start(self, *names, strikes=2):
        self.add(*names)
        self.page.get_by_role("radio", name=str(strikes), exact=True).check()
        self.press("Start")

    def press(self, *labels):
        for label in labels:
            self.page.get_by_role("button", name=label).click()

    def strike(self, *names):
        self.press(*(f"Strike {name}," for name in names))

    def expect_strikes(self, *counts):
        seats = self.page.locator("#seats button")
        expect(seats).to_have_count(len(counts))
        for at, count in enumerate(counts):
            expect(seats.nth(at).locator("svg:has(path)")).to_have_count(count)

    def expect_tally(self, *rows):
        expect(self.page.locator("#wins li")).to_have_text([row.replace(": ", "") for row in rows])

    def expect_alert(self, words):
        expect(self.page.get_by_role("alert").filter(has_text=words)).to_be_visible()
