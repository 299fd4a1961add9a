from datetime import timedelta

import pytest
from django.db import connection

from notifications import inbox, outbox, retention, tasks, timeline
from notifications.models import InboundMessage, OutboundMessage
from notifications.outbox import reports
from notifications.sending import Verdict


def words_kept():
    return repr(
        [*InboundMessage.objects.values_list("text", "subject"), *OutboundMessage.objects.values_list("body", "intent")]
    )


def test_words_go_after_the_stated_time_and_not_before(club, settings):
    settings.MIA_KEEP_MESSAGES_DAYS = 7
    ann, bo = club.phone("Ann"), club.mailbox("Bo")
    club.lobby(ann, bo)
    bo.send("SAY marmalade", subject="quince")
    secrets = ["marmalade", "quince", "Ann", "http://"]

    club.wait(hours=2)  # The remark has found no message to ride on, and goes alone.
    club.traveller.shift(timedelta(days=7, hours=-2, seconds=-1))
    tasks.tidy()
    assert [word for word in secrets if word in words_kept()] == secrets

    club.traveller.shift(timedelta(hours=2, seconds=2))
    tasks.tidy()
    assert set(words_kept()) <= set("[]()'{}, ")


def test_repeats_are_still_known_and_old_emails_can_still_be_answered(club):
    bo = club.mailbox("Bo").arrive()
    first = InboundMessage.objects.earliest("pk")
    club.traveller.shift(timedelta(days=31))
    tasks.tidy()

    assert not inbox.receive(first.channel, first.provider_id, first.sender, "NAME Bo")
    bo.send("NAME Robert")
    assert bo.player.name == "Robert"


@pytest.mark.parametrize(
    ("model", "unfinished"),
    [
        (InboundMessage, ["pending", "held", "set_aside"]),
        (OutboundMessage, ["ready", "postponed", "sending", "retrying"]),
    ],
)
def test_unfinished_messages_keep_their_words(club, model, unfinished):
    club.phone("Ann").arrive()
    club.traveller.shift(timedelta(days=31))
    for status in unfinished:
        model.objects.update(status=status)
        retention.purge()
        assert not model.objects.get().purged


def test_a_message_that_went_out_late_is_kept_from_then(club):
    club.phone("Ann").arrive()
    club.traveller.shift(timedelta(days=31))
    OutboundMessage.objects.update(accepted_at=timeline.now())
    retention.purge()
    assert OutboundMessage.objects.get().body


def test_neither_a_late_report_nor_the_operator_sends_an_erased_message(club):
    ann = club.phone("Ann").arrive()
    club.traveller.shift(timedelta(days=31))
    retention.purge()

    reports.record("sms", ann.inbox[0].provider_id, Verdict.UNAVAILABLE, "30003")
    assert OutboundMessage.objects.get().status == "accepted"
    OutboundMessage.objects.update(status="failed")
    assert outbox.retry(OutboundMessage.objects.all()) == 0


def test_one_run_is_bounded_and_the_next_carries_on(club, monkeypatch):
    monkeypatch.setattr(retention, "BATCH", 2)
    monkeypatch.setattr(retention, "BATCHES_A_RUN", 2)
    ann = club.phone("Ann")
    for _ in range(5):
        ann.send("RULES")
    club.traveller.shift(timedelta(days=31))

    for left in (1, 0):
        retention.purge()
        assert InboundMessage.objects.exclude(text="").count() == left


@pytest.mark.skipif(connection.vendor != "sqlite", reason="PostgreSQL scans a table as small as this one.")
def test_expired_messages_are_found_by_index(db):
    assert "inbox_to_purge" in retention.expired_inbound().explain()
    assert "outbox_to_purge" in retention.expired_outbound().explain()
