"""An operator and two players, around a product that runs as processes."""

import re
import subprocess
import sys

import requests

from tests.support.serving import ROOT, wait_for
from tests.support.stand_ins import webhooks

QUICK = {"MIA_TICK_SECONDS": "0.5", "MIA_QUIET_HOURS": "off"}


def command(environment, *arguments):
    """A management command, which must end without a traceback however it ends."""
    done = subprocess.run(
        [sys.executable, ROOT / "manage.py", *arguments], env=environment, capture_output=True, text=True, timeout=120
    )
    assert "Traceback" not in done.stderr, done.stderr
    return done


def succeed(environment, *arguments):
    done = command(environment, *arguments)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


class Player:
    def __init__(self, server, stand_in, address):
        self.server, self.stand_in, self.address = server, stand_in, address

    @property
    def inbox(self):
        return self.stand_in.sent_to(self.address)

    def ask(self, text, pattern):
        read = len(self.inbox)
        if "@" in self.address:
            to = {"to": self.inbox[-1].reply_to} if self.inbox else {}
            webhook = webhooks.postmark_mail(webhooks.Letter(sender=self.address, text=text, **to))
        else:
            webhook = webhooks.twilio_text(self.server.url, self.address, text)
        assert webhook.post_to(self.server.url) in (200, 204)
        return self.expect(pattern, after=read)

    def expect(self, pattern, after=0):
        return wait_for(lambda: re.search(pattern, "\n".join(each.text for each in self.inbox[after:])), pattern)


class Match:
    """Ann plays by text and Bo by email. It begins with a claim standing, and Bo to move."""

    def __init__(self, server, stand_in):
        self.ann, self.bo = Player(server, stand_in, "+12125550101"), Player(server, stand_in, "bo@example.org")
        code, self.slug = self.ann.ask("NEW", r"(?s)JOIN (\w{5}).*/t/(\w+)").groups()
        self.bo.ask(f"JOIN {code} Bo", "reply YES")
        self.bo.ask("YES", "You are in")
        self.ann.ask("BEGIN", "Game on|The game is on")
        if self.table["turn"]["player"] == "Bo":
            self.bo.expect("You rolled")
            self.bo.ask("31", "You claimed")
            self.ann.expect("Your turn")
            self.ann.ask("ROLL", "You rolled")
        read = len(self.bo.inbox)
        self.ann.ask("32", "You claimed")
        self.bo.expect("Your turn", after=read)

    @property
    def table(self):
        return requests.get(f"{self.ann.server.url}/t/{self.slug}.json").json()

    @property
    def strikes(self):
        return sum(player["strikes"] for player in self.table["players"])

    def go_to(self, server):
        self.ann.server = self.bo.server = server


def grades(output):
    """The doctor's last grade for each topic."""
    return {topic: grade for grade, topic in re.findall(r"(?m)^(ok|warning|FAILED|not checked) +(\w+)", output)}
