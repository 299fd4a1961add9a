from itertools import permutations

import pytest

from notifications import timeline
from notifications.models import EarlyReport
from notifications.outbox import reports
from notifications.outbox.reports import Progress
from notifications.sending import Verdict
from tests.support.doubles import deliver_all, fresh, send

pytestmark = pytest.mark.usefixtures("carriers", "clock")


@pytest.mark.parametrize(("last", "status"), [(Progress.DELIVERED, "delivered"), (Verdict.REFUSED, "failed")])
def test_order_and_repeats_make_no_difference(phone, last, status):
    for order in permutations([Progress.SENT, last, last]):
        message = send(phone)
        for outcome in order:
            reports.record("sms", message.provider_id, outcome)
        assert fresh(message).status == status


def test_a_delivered_text_stays_delivered(phone, recorder):
    message = send(phone)
    reports.record("sms", "id-1", Progress.DELIVERED)
    reports.record("sms", "id-1", Verdict.GONE)
    assert (fresh(message).status, recorder.failures, recorder.consents) == ("delivered", [], [])


@pytest.mark.parametrize(("verdict", "consent"), [(Verdict.OPTED_OUT, "withdrawn"), (Verdict.GONE, "dead")])
def test_a_delivered_email_can_still_close_the_channel(mailbox, verdict, consent):
    message = send(mailbox)
    reports.record("email", "id-1", Progress.DELIVERED)
    reports.record("email", "id-1", verdict)
    assert (fresh(message).status, fresh(mailbox).consent) == ("delivered", consent)


def test_a_report_that_overtakes_the_send_is_applied_later(phone, carrier, recorder):
    carrier.on_send = lambda: reports.record("sms", "id-1", Verdict.REFUSED, "30007")
    message = send(phone)
    assert message.status == "accepted"
    reports.apply_early()
    assert (fresh(message).error, recorder.failures) == ("30007", [(Verdict.REFUSED, "failed")])
    assert not EarlyReport.objects.exists()


def test_a_report_on_no_message_of_ours_is_forgotten_in_time(phone, clock):
    message = send(phone)
    reports.record("email", message.provider_id, Progress.DELIVERED)
    reports.record("sms", "", Progress.DELIVERED)
    reports.apply_early()
    assert EarlyReport.objects.count() == 1
    clock.shift(reports.KEEP_EARLY_REPORTS * 2)
    reports.apply_early()
    assert (EarlyReport.objects.count(), fresh(message).status) == (0, "accepted")


def test_a_repeated_report_on_one_attempt_does_not_fail_the_next(phone, recorder, clock):
    message = send(phone)
    for _ in range(2):
        reports.record("sms", "id-1", Verdict.UNAVAILABLE)
        clock.shift(timeline.ticks(8))
        deliver_all()
        reports.apply_early()
    assert (fresh(message).status, message.provider_id, len(recorder.failures)) == ("accepted", "id-2", 1)


def test_reports_that_match_nothing_cost_the_sweep_one_query(db, django_assert_num_queries):
    for number in range(3):
        reports.record("sms", f"lost-{number}", Progress.DELIVERED)
    with django_assert_num_queries(1):
        reports.apply_early()
