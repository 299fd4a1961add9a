import io
import logging

import pytest
from django.db import OperationalError
from django.test import Client

from games.conversation.host import Host
from games.models import Table
from mia_project.monitoring.logs import redact
from notifications import inbox, tasks
from notifications.models import Contact


@pytest.fixture
def log():
    """What the product's own handler would have written."""
    handler, stream = next(each for each in logging.getLogger().handlers if each.name == "stderr"), io.StringIO()
    before = handler.setStream(stream)
    yield stream
    handler.stream = before


def raising(error):
    def broken(*_, **__):
        raise error

    return broken


def test_a_game_full_of_failures_leaves_tracebacks_and_no_secrets(club, log, monkeypatch):
    club.expects_tracebacks = True
    ann, bo = club.phone("Ann"), club.mailbox("Bo")
    club.load_dice("5-3", "4-1")
    game = club.game(ann, bo)
    table, key = game.table, Contact.objects.get(address=bo.address).unsubscribe_key
    browser = Client(raise_request_exception=False)

    def break_on_send(envelope):
        raise ConnectionError(f"lost {envelope.to} {envelope.reply_to} {envelope.text}") from KeyError(table.seed)

    with monkeypatch.context() as patch:
        patch.setattr(club.provider, "send", break_on_send)
        ann.send("STATUS")
        bo.send("STATUS")
    with monkeypatch.context() as patch:
        patch.setattr(Host, "handle", raising(ValueError(f"marmalade {table.saved_state}")))
        ann.send("53")
    with monkeypatch.context() as patch:
        patch.setattr(Table, "history", raising(KeyError(table.state.cup)))
        assert browser.get(f"/t/{table.slug}.json").status_code == 500
    browser.get(f"/t/{table.slug[:-3]}/cut-off")
    browser.put(f"/unsubscribe/{key}/")
    game.play_out()

    written = log.getvalue()
    secrets = ["5-3", "high=5", "marmalade", table.seed, table.slug[:-3], key, ann.address[2:], bo.address]
    assert [secret for secret in [*secrets, *(mail.token for mail in bo.inbox)] if secret in written] == []
    for useful in ["sender broke", "in break_on_send", "ValueError", "Internal Server Error: /t/<slug:slug>.json"]:
        assert useful in written


def test_celery_does_not_quote_an_error(db, log, monkeypatch):
    words = "marmalade"
    monkeypatch.setattr(inbox, "process", raising(KeyError(words)))
    tasks.process.apply([1], throw=False)
    assert "KeyError" in log.getvalue()
    assert words not in log.getvalue()


def test_trouble_with_the_machine_is_spelled_out(log):
    logging.getLogger("any").error("It broke.", exc_info=OperationalError("database is locked"))
    assert "OperationalError: database is locked" in log.getvalue()


@pytest.mark.parametrize(
    ("line", "written"),
    [
        ("to +12125550100, (212) 555-0100 or %2B12125550100", "to [number], [number] or [number]"),
        ("from <ann+x@example.org> at 203.0.113.9", "from <[address]> at [address]"),
        ("Not Found: /t/0123abc/story/", "Not Found: /t/[path]"),
        ("see https://mia.test/sign-in/abc/?x=1", "see https://mia.test/[path]"),
        ("token abcdefghijklmnopqrst and kQ3_x-9ZpL0aB7cD1eF2gH", "token [token] and [token]"),
        ("rolled 6-5, Rank(high=2, low=1)", "rolled [dice], Rank([dice])"),
    ],
)
def test_what_is_redacted(line, written):
    assert redact(line) == written


def test_what_an_operator_needs_is_left_alone():
    line = "sms Twilio 30034: ImproperlyConfigured, TWILIO_AUTH_TOKEN, one_open_table_a_code, 127.0.0.1:5432"
    assert redact(line) == line
