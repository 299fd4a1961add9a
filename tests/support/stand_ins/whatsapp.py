"""WhatsApp's side of Twilio: each reader's 24-hour window, and the templates of the Content API."""

import json
import re
import uuid
from datetime import UTC, datetime, timedelta


class Windows:
    def __init__(self, now=lambda: datetime.now(UTC)):
        self.now, self.opened = now, {}

    def open(self, address):
        self.opened[address] = self.now()

    def is_open(self, address):
        return address in self.opened and self.now() - self.opened[address] < timedelta(hours=24)


class Refusal(Exception):
    """Holds Twilio's code."""


class WhatsApp:
    """With `refuses_late`, a message outside the window is taken, and its id is left in `undelivered` to report on."""

    def __init__(self):
        self.windows, self.contents = Windows(), {}
        self.refuses_late, self.undelivered = False, []

    def create(self, request):
        sid = f"HX{uuid.uuid4().hex}"
        self.contents[sid] = request | {"sid": sid, "approval_requests": {"status": "unsubmitted"}}
        return self.contents[sid]

    def submit(self, sid, request):
        self.contents[sid]["approval_requests"] = request | {"status": "pending"}
        return self.contents[sid]["approval_requests"]

    def review(self, status="approved", **details):
        """Meta's answer on everything that was submitted."""
        for approval in (each["approval_requests"] for each in self.contents.values()):
            if approval["status"] != "unsubmitted":
                approval.update(status=status, **details)

    def listing(self):
        return {"contents": list(self.contents.values()), "meta": {"key": "contents", "next_page_url": None}}

    def show(self, form):
        """The words and the buttons' ids by title, as the reader would see them."""
        content = self.contents.get(form.get("ContentSid"))
        if "ContentSid" in form and (content is None or "Body" in form):
            raise Refusal(21655)
        is_approved = content and content["approval_requests"]["status"] == "approved"
        if not (is_approved or self.windows.is_open(form["To"])):
            raise Refusal(63016)
        if content is None:
            return form["Body"], {}
        variables = json.loads(form["ContentVariables"])
        if variables.keys() != content["variables"].keys() or any("\n" in each for each in variables.values()):
            raise Refusal(21656)

        def fill(text):
            return re.sub(r"\{\{(\d+)}}", lambda found: variables[found[1]], text)

        reply = content["types"]["twilio/quick-reply"]
        return fill(reply["body"]), {fill(each["title"]): fill(each["id"]) for each in reply["actions"]}
