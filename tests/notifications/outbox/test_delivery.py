from datetime import timedelta

import pytest
from django.db import connection

from notifications import consent, outbox, tasks, timeline
from notifications.correspondent import Draft, Postponed
from notifications.models import Alert, OutboundMessage, Priority
from notifications.outbox import delivery
from notifications.sending import SendFailure, Verdict
from notifications.wording import phrase
from tests.support.doubles import deliver_all, fresh, queue, raising, send

pytestmark = pytest.mark.usefixtures("carriers", "clock")


def test_a_message_is_worded_sent_and_recorded_once(phone, carrier, recorder):
    message = send(phone, "x" * 161, receipt={"turn": 3})
    deliver_all()
    assert carrier.texts == [message.body] == ["x" * 161]
    assert (message.status, message.provider_id, message.due_at) == ("accepted", "id-1", None)
    assert (message.segments, message.receipt, recorder.acceptances) == (2, {"turn": 3}, [message.pk])


def test_answers_go_before_news_and_news_before_reminders(phone, carrier):
    queue(phone, "reminder", Priority.REMINDER)
    queue(phone, "older news")
    queue(phone, "newer news")
    queue(phone, "answer", Priority.ANSWER)
    deliver_all()
    assert carrier.texts == ["answer", "older news", "newer news", "reminder"]


@pytest.mark.django_db(transaction=True)
def test_the_attempt_is_committed_before_the_send(phone, carrier):
    seen = []
    rows = OutboundMessage.objects.values_list("status", "attempts")
    carrier.on_send = lambda: seen.append((connection.in_atomic_block, rows.get()))
    queue(phone)
    assert seen == [(False, ("sending", 1))]


def test_a_stale_message_is_never_sent(phone, carrier, recorder):
    recorder.render = lambda message: None
    assert (send(phone).status, carrier.texts) == ("stale", [])


def test_a_postponed_message_is_worded_when_its_time_comes(phone, carrier, recorder, clock):
    morning = timeline.now() + timedelta(hours=8)
    recorder.render = lambda message: Postponed(morning) if timeline.now() < morning else Draft(["Morning"])
    assert send(phone).status == "postponed"
    clock.move_to(morning)
    deliver_all()
    assert carrier.texts == ["Morning"]


def test_release_ends_a_postponement(phone, carrier, recorder):
    night = Postponed(timeline.now() + timedelta(hours=8))
    recorder.render = lambda message: Draft(["Awake"]) if message.priority == Priority.ANSWER else night
    send(phone)
    outbox.release([phone])
    deliver_all()
    assert carrier.texts == ["Awake"]


def test_a_message_that_cannot_be_worded_does_not_block_the_rest(phone, carrier, recorder):
    broken = queue(phone, no_such_part=True)
    send(phone, "next")
    assert (fresh(broken).status, carrier.texts) == ("failed", ["next"])
    assert recorder.failures == [(Verdict.REFUSED, "failed")]
    assert Alert.objects.get().detail == "sms TypeError"


def test_a_broken_sender_is_an_unknown_failure(phone, carrier, recorder):
    carrier.on_send = raising(KeyError("secret"))
    assert send(phone).error == "KeyError"
    assert recorder.failures == [(Verdict.UNKNOWN, "retrying")]


def test_the_sweep_takes_over_from_a_worker_that_died(phone, carrier, clock, django_capture_on_commit_callbacks):
    message = queue(phone)
    carrier.on_send = raising(SystemExit())
    with pytest.raises(SystemExit):
        deliver_all()
    carrier.on_send = lambda: None
    seen = []
    for _ in range(2):
        clock.shift(delivery.LEASE / 2)
        with django_capture_on_commit_callbacks(execute=True):
            tasks.sweep()
        seen.append((fresh(message).status, message.attempts))
    assert seen == [("sending", 1), ("accepted", 2)]


@pytest.mark.parametrize("late_answer", [lambda: None, raising(SendFailure(Verdict.GONE, "late"))])
def test_a_worker_that_lost_its_lease_cannot_overwrite_the_next(phone, carrier, recorder, clock, late_answer):
    def stall():
        carrier.on_send = raising(SystemExit())  # The second worker stays in mid-send.
        clock.shift(delivery.LEASE)
        with pytest.raises(SystemExit):
            deliver_all()
        late_answer()

    carrier.on_send = stall
    message = send(phone)
    assert (message.status, message.attempts, message.provider_id) == ("sending", 2, "")
    assert recorder.acceptances == recorder.failures == recorder.consents == []


def test_a_slow_send_still_counts_if_nobody_has_taken_over(phone, carrier, clock):
    def stall():
        clock.shift(delivery.LEASE)
        delivery.requeue_due()

    carrier.on_send = stall
    assert (send(phone).status, len(carrier.texts)) == ("accepted", 1)


@pytest.mark.parametrize(
    ("close", "verdict"), [(consent.withdraw, Verdict.OPTED_OUT), (consent.mark_dead, Verdict.GONE)]
)
def test_closing_a_channel_stops_what_is_already_queued(phone, carrier, recorder, close, verdict):
    queue(phone)
    close(phone)
    deliver_all()
    assert (carrier.texts, recorder.failures) == ([], [(verdict, "failed")])


def test_only_a_notice_about_the_opt_out_goes_out_despite_it(mailbox, postman, recorder):
    consent.withdraw(mailbox)
    for summary, despite in (("NEW", False), ("START", True)):
        question = phrase("notices.did_you_send", summary=summary)
        outbox.notify(mailbox, outbox.Notice(phrase("notices.question_subject"), question, despite_opt_out=despite))
    deliver_all()
    [text] = postman.texts
    assert "asked for: START" in text
    assert recorder.acceptances == recorder.failures == []


def test_a_channel_that_is_off_fails_on_our_side(phone, recorder, settings):
    settings.MIA_SENDERS = {"email": settings.MIA_SENDERS["email"]}
    send(phone)
    assert recorder.failures == [(Verdict.REFUSED, "failed")]
    assert not phone.is_reachable


def test_a_failure_to_word_a_message_does_not_undo_another_lanes_send(phone, carrier, recorder, monkeypatch):
    def let_another_lane_in(messages):
        recorder.render = lambda message: Draft(["Second try"])
        delivery.deliver_next("sms")

    recorder.render = raising(KeyError())
    monkeypatch.setattr(consent, "lock_recipient", let_another_lane_in)
    assert (send(phone).status, carrier.texts, recorder.failures) == ("accepted", ["Second try"], [])
