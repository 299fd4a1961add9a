from datetime import timedelta

import pytest

from notifications import outbox, timeline
from notifications.models import Alert, OutboundMessage
from notifications.outbox import alerts, failures, reports
from notifications.sending import SendFailure, Verdict
from tests.support.doubles import deliver_all, fresh, raising, send

pytestmark = pytest.mark.usefixtures("clock")


@pytest.fixture
def failing(phone, carrier):
    def failing(verdict):
        carrier.on_send = raising(SendFailure(verdict, "code 1"))
        return send(phone)

    return failing


def waits(message, clock, most):
    """Sit out each back-off, and return their lengths in ticks."""
    found = []
    while fresh(message).due_at and len(found) < most:
        found.append((message.due_at - timeline.now()) / timeline.ticks(1))
        clock.move_to(message.due_at)
        deliver_all()
    return found


def test_back_off_doubles_up_to_a_cap_and_the_operator_hears_once(failing, clock):
    message = failing(Verdict.RETRY)
    deliver_all()
    assert fresh(message).attempts == 1
    assert waits(message, clock, 3) == [2, 4, 8]
    assert not Alert.objects.exists()
    assert waits(message, clock, 4) == [16, 32, 32, 32]
    assert Alert.objects.get().detail == "sms code 1"


def test_a_message_goes_out_once_the_provider_is_back(failing, carrier, clock):
    message = failing(Verdict.LOCKED_OUT)
    assert Alert.objects.exists()
    carrier.on_send = lambda: None
    waits(message, clock, 1)
    assert (message.status, message.error) == ("accepted", "")


def test_a_message_that_is_taken_and_then_fails_is_sent_far_less_often(phone, carrier, clock):
    message, found = send(phone), []
    for _ in range(10):
        reports.record("sms", fresh(message).provider_id, Verdict.LOCKED_OUT, "code 1")
        found += waits(message, clock, 1)
    assert found == [2, 4, 8, 16, 32, 64, 128, 256, 512, 512]


def test_patience_runs_out(failing, clock):
    message = failing(Verdict.RETRY)
    clock.shift(failures.PATIENCE)
    deliver_all()
    assert (fresh(message).status, Alert.objects.count()) == ("failed", 1)


@pytest.mark.parametrize(("verdict", "alert_count"), [(Verdict.UNAVAILABLE, 0), (Verdict.UNKNOWN, 1)])
def test_some_failures_are_retried_sparingly(failing, clock, verdict, alert_count):
    message = failing(verdict)
    assert waits(message, clock, 10) == [8, 64, 512]
    assert (message.status, Alert.objects.count()) == ("failed", alert_count)


@pytest.mark.parametrize(
    ("verdict", "consent"), [(Verdict.REFUSED, "given"), (Verdict.GONE, "dead"), (Verdict.OPTED_OUT, "withdrawn")]
)
def test_some_failures_are_final(failing, phone, recorder, verdict, consent):
    assert failing(verdict).due_at is None
    assert (recorder.failures, fresh(phone).consent) == ([(verdict, "failed")], consent)


def test_the_operator_can_send_a_failed_message_again(failing, carrier):
    message = failing(Verdict.REFUSED)
    carrier.on_send = lambda: None
    assert outbox.retry(OutboundMessage.objects.all()) == 1
    deliver_all()
    assert fresh(message).status == "accepted"
    assert outbox.retry(OutboundMessage.objects.all()) == 0


def test_the_operator_is_mailed_once_an_hour_about_each_trouble(postman, settings, clock):
    settings.MIA_OPERATOR_EMAIL = "Op@example.org"
    for detail in ("sms 1", "sms 1", "sms 2"):
        alerts.raise_alert("sending", detail)
    clock.shift(timedelta(hours=1))
    alerts.raise_alert("sending", "sms 1")
    deliver_all()
    assert [envelope.to for envelope in postman.envelopes] == ["op@example.org"] * 3
    assert "(sms 2)" in postman.texts[1]


def test_an_alert_that_cannot_be_mailed_does_not_feed_itself(postman, settings):
    settings.MIA_OPERATOR_EMAIL = "op@example.org"
    postman.on_send = raising(SendFailure(Verdict.REFUSED, "code 1"))
    alerts.raise_alert("sending", "email code 1")
    deliver_all()
    assert len(postman.envelopes) == 1


def test_a_providers_outage_does_not_use_up_the_tries_of_a_phone_that_is_off(failing, carrier, clock):
    message = failing(Verdict.RETRY)
    waits(message, clock, 4)
    carrier.on_send = raising(SendFailure(Verdict.UNAVAILABLE, "code 2"))
    assert waits(message, clock, 10) == [32, 8, 64, 512]
