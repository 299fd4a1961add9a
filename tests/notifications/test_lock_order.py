"""A failure closes a channel while its contact is in use. In any other order PostgreSQL would call a deadlock."""

import pytest
from django.db import connection

from notifications.models import Contact, OutboundMessage
from notifications.outbox import delivery, reports
from notifications.sending import SendFailure, Verdict
from tests.support.doubles import fresh, queue, raising, send
from tests.support.locking import holding

pytestmark = [
    pytest.mark.skipif(connection.vendor != "postgresql", reason="SQLite has one writer at a time."),
    pytest.mark.django_db(transaction=True),
]


def lock_outbox():
    assert list(OutboundMessage.objects.select_for_update(nowait=True))


def test_a_report_waits_for_the_contact_before_it_takes_the_message(phone, carrier):
    message = send(phone)
    with holding(Contact.objects.all(), against=lambda: reports.record("sms", message.provider_id, Verdict.GONE)):
        lock_outbox()
    assert (fresh(message).status, fresh(phone).consent) == ("failed", "dead")


def test_a_refused_send_waits_for_the_contact_before_it_takes_the_message(phone, carrier, monkeypatch):
    monkeypatch.setattr("notifications.outbox.queueing.wake_outbox", lambda channel: None)
    message = queue(phone)
    carrier.on_send = raising(SendFailure(Verdict.OPTED_OUT, "21610"))
    with holding(Contact.objects.all(), against=lambda: delivery.deliver_next("sms")):
        lock_outbox()
    assert (fresh(message).status, fresh(phone).consent) == ("failed", "withdrawn")
