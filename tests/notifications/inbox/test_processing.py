import pytest
from django.db import OperationalError

from notifications import inbox, tasks, timeline
from notifications.models import Alert, InboundMessage, OutboundMessage
from notifications.plumbing import wakeups
from tests.support.doubles import MAILBOX, PHONE, arrive, fresh, queue, raising

pytestmark = pytest.mark.usefixtures("recorder")


def test_a_repeat_is_one_message():
    assert inbox.receive("sms", "same", PHONE, "ROLL")
    assert not inbox.receive("sms", "same", PHONE, "CALL")
    assert inbox.receive("email", "same", MAILBOX, "CALL")
    assert InboundMessage.objects.get(channel="sms").text == "ROLL"


def test_whatever_was_typed_can_be_stored():
    assert arrive(PHONE, "a\0b\ud83d").text == "ab?"
    assert len(arrive(PHONE, "x" * 100_000).text) == inbox.LONGEST_STORED_TEXT


def test_one_senders_messages_run_in_order_whichever_task_runs_first(recorder):
    messages = [arrive(PHONE, "first"), arrive(PHONE, "second"), arrive("+12125550102", "other")]
    for message in reversed(messages):
        inbox.process(message.pk)
    assert recorder.texts == ["other", "first", "second"]


def test_a_doubled_task_changes_nothing(recorder):
    message = arrive(PHONE, "ROLL")
    for message_id in (message.pk, message.pk, message.pk + 1):
        inbox.process(message_id)
    assert (recorder.texts, fresh(message).status) == (["ROLL"], "done")


def test_a_message_that_keeps_failing_is_set_aside_and_the_next_one_runs(
    recorder, phone, django_capture_on_commit_callbacks
):
    def choke(received):
        if received.message.text == "poison":
            queue(received.contact)
            raise KeyError

    recorder.on_handle = choke
    with django_capture_on_commit_callbacks(execute=True):
        poison = arrive(PHONE, "poison")
        arrive(PHONE, "ROLL")
    assert (fresh(poison).status, poison.failures, poison.error) == ("set_aside", 3, "KeyError")
    assert recorder.texts == ["ROLL"]
    assert not OutboundMessage.objects.exists()
    assert Alert.objects.get().cause == "set_aside"
    assert inbox.has_set_aside([phone], since=poison.received_at)
    assert not inbox.has_set_aside([phone], since=poison.received_at + timeline.ticks(1))


def test_a_message_that_was_set_aside_can_be_put_back(recorder):
    message = arrive(PHONE, "ROLL")
    InboundMessage.objects.update(status="set_aside", failures=3)
    assert inbox.retry(InboundMessage.objects.all()) == 1
    inbox.process(message.pk)
    assert (recorder.texts, fresh(message).failures) == (["ROLL"], 0)


def test_the_databases_trouble_is_not_held_against_the_message(recorder):
    message = arrive(PHONE, "ROLL")
    recorder.on_handle = raising(OperationalError())
    with pytest.raises(OperationalError):
        inbox.process(message.pk)
    assert (fresh(message).status, message.failures) == ("pending", 0)


def test_the_sweep_finds_what_the_broker_did_not_take(recorder, clock, monkeypatch, django_capture_on_commit_callbacks):
    with monkeypatch.context() as broken, django_capture_on_commit_callbacks(execute=True):
        broken.setattr(wakeups, "signature", lambda task, args: raising(ConnectionError())())
        arrive(PHONE, "ROLL")
    assert recorder.texts == []
    clock.shift(timeline.ticks(1))
    with django_capture_on_commit_callbacks(execute=True):
        tasks.sweep()
    assert recorder.texts == ["ROLL"]


def test_sweeps_work_off_a_backlog_without_adding_to_the_brokers(recorder, clock, django_capture_on_commit_callbacks):
    for text in "abc":
        arrive(PHONE, text)
    clock.shift(timeline.ticks(1))
    with django_capture_on_commit_callbacks() as wake_ups:
        tasks.sweep()
    assert (recorder.texts, wake_ups) == (["a", "b", "c"], [])


def test_a_waiting_message_counts_from_a_confirmed_alias_only(mailbox):
    mailbox.aliases.create(address="bo@work.example")
    message = arrive("bo@work.example", "CALL")
    assert not inbox.has_waiting([mailbox])
    mailbox.aliases.update(confirmed=True)
    assert inbox.has_waiting([mailbox])
    inbox.process(message.pk)
    assert not inbox.has_waiting([mailbox])


def test_a_worker_sends_on_one_channel_itself_and_leaves_the_other_to_the_broker(
    recorder, carriers, phone, mailbox, django_capture_on_commit_callbacks
):
    recorder.on_handle = lambda received: (queue(phone, "Answer"), queue(mailbox, "News"), queue(phone, "More"))
    message = arrive(PHONE, "ROLL")
    with django_capture_on_commit_callbacks() as wakeups_sent:
        tasks.process(message.pk)
    assert (carriers["sms"].texts, carriers["email"].texts) == (["Answer", "More"], [])
    [wake_up] = wakeups_sent
    wake_up()
    assert [text.split()[0] for text in carriers["email"].texts] == ["News"]
