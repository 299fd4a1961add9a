"""Presses that carry their own times, so that a slow machine cannot turn a double tap into two."""

import time

DOUBLE = 0.15
DELIBERATE = 0.7


class Finger:
    def __init__(self, page):
        self.page, self.session, self.at = page, page.context.new_cdp_session(page), time.time()

    def twice(self, button, apart=DOUBLE, between=None):
        """The second press lands where the first did, whatever is there by then."""
        button.click(trial=True)
        box = button.bounding_box()
        place = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
        self.at += 2
        self.press(place, 1)
        (between or self.wait_until_drawn)()
        self.at += apart
        self.press(place, 2)
        self.wait_until_drawn()

    def wait_until_drawn(self):
        self.page.evaluate("new Promise(drawn => requestAnimationFrame(() => requestAnimationFrame(drawn)))")

    def press(self, place, count):
        for kind, points in [("touchStart", [place]), ("touchEnd", [])]:
            self.session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points, "timestamp": self.at})


class Mouse(Finger):
    def press(self, place, count):
        click = {"button": "left", "clickCount": count, "timestamp": self.at, **place}
        for kind in ("mousePressed", "mouseReleased"):
            self.session.send("Input.dispatchMouseEvent", {"type": kind, **click})
