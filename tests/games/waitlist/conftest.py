import re

import pytest
from django.core.management import call_command

from games.waitlist import feeding, tasks
from tests.support.club import Person


class Visitor(Person):
    """A mailbox's owner, with a browser."""

    def __init__(self, club, client, address):
        super().__init__(club, address, "email", address)
        self.client = client

    def sign_up(self, typed=None, **fields):
        return self.post("/notify/", email=typed or self.address, **fields)

    @property
    def link(self):
        """The first link of the latest confirmation."""
        confirmation = [mail for mail in self.inbox if "Confirm" in mail.envelope.subject][-1]
        return re.search(r"http://mia\.test(\S+)", confirmation.text)[1]

    def confirm(self, **fields):
        return self.post(self.link, **fields)

    def join(self, **fields):
        self.sign_up()
        self.confirm(**fields)
        return self

    def unsubscribe(self):
        self.post(self.inbox[-1].envelope.headers["List-Unsubscribe"].strip("<>"))

    def post(self, path, **fields):
        response = self.client.post(path, fields, follow=True, headers={"Host": "mia.test"})
        self.club.work()
        return response


@pytest.fixture
def visitor(club, client):
    return lambda address: Visitor(club, client, address)


@pytest.fixture
def dee(visitor):
    return visitor("dee@example.org")


@pytest.fixture
def queue(visitor, settings):
    """Three people who confirmed in this order, at the same instant."""
    settings.MIA_SIGNUP = "waitlist"
    return [visitor(f"{name}@example.org").join() for name in ("ann", "bo", "cy")]


@pytest.fixture
def command(capsys):
    """Runs one and returns what it printed."""

    def run(*arguments):
        capsys.readouterr()
        call_command(*map(str, arguments))
        return capsys.readouterr().out

    return run


@pytest.fixture
def tick(club, monkeypatch):
    """Beat and the workers, with an outbox that has room for two bulk emails."""
    monkeypatch.setattr(feeding, "BATCH", 1)
    monkeypatch.setattr(feeding, "MOST_IN_THE_OUTBOX", 2)

    def run(times=1):
        for _ in range(times):
            tasks.feed()
            club.work()

    return run
