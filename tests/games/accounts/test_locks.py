"""A page acts while a worker is between two of its locks. In any other order PostgreSQL would call a deadlock."""

from contextlib import contextmanager

import pytest
from django.db import connection

from games.letters import Letters
from games.models import Player, Table
from games.services.sitting import Sitting
from notifications.models import Contact, InboundMessage, OutboundMessage
from tests.support.locking import holding
from tests.support.table_visits import Visitor

pytestmark = [
    pytest.mark.skipif(connection.vendor != "postgresql", reason="SQLite has one writer at a time."),
    pytest.mark.django_db(transaction=True),
]


@contextmanager
def worker_holding(rows, *, while_page):
    with holding(rows, against=while_page) as page:
        yield
    assert page.result().status_code < 400


@pytest.fixture
def game(club, ann, bo):
    return club.game(ann, bo)


@pytest.fixture
def leave(browser, ann, game):
    browser.sign_in(ann)
    yield lambda: browser.post("/me/delete/", {"sure": "on"})
    assert game.state.winner == 1
    assert Player.objects.count() == 1


def test_deleting_while_the_table_writes_to_them(game, ann, leave):
    with worker_holding(Table.objects.all(), while_page=leave):
        letters = Letters()
        letters.to_contact(Contact.objects.get(address=ann.address)).say("help.rules")
        letters.send()


def test_deleting_while_their_prompt_is_being_sent(game, ann, leave):
    theirs = OutboundMessage.objects.filter(contact__in=ann.player.contacts())
    theirs.update(status="sending")
    with worker_holding(theirs, while_page=leave):
        Sitting.lock(game.table_id)


def test_deleting_while_their_message_is_being_read(ann, leave):
    with worker_holding(InboundMessage.objects.filter(sender=ann.address), while_page=leave):
        Contact.objects.filter(address=ann.address).update(burst_size=1)


def test_joining_on_the_page_while_their_message_is_being_read(club, ann, bo):
    lobby = club.lobby(ann)
    visitor = Visitor(lobby, bo)
    contact = Contact.objects.filter(address=bo.address)
    with worker_holding(contact, while_page=lambda: visitor.do("join")):
        assert Sitting.lock(lobby.table_id).names == ["Ann"]
    assert Sitting.of(lobby.table).names == ["Ann", "Bo"]
