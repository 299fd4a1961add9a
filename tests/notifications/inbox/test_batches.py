"""One wake-up serves a rush of messages."""

import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from django.db import InterfaceError, OperationalError, connection

from notifications import inbox, tasks
from notifications.models import InboundMessage, Priority
from notifications.plumbing import wakeups
from tests.support.doubles import PHONE, arrive, fresh, queue, raising
from tests.support.locking import holding

pytestmark = [pytest.mark.usefixtures("carriers"), pytest.mark.django_db(transaction=True)]
on_postgresql = pytest.mark.skipif(connection.vendor != "postgresql", reason="SQLite has one writer at a time.")
OTHER = "+12125550102"


class Broker:
    """Holds wake-ups until it is told to run them."""

    def __init__(self):
        self.queued, self.seconds, self.is_up = [], 0, True

    def publish(self, task, *arguments):
        if self.is_up:
            self.queued.append((task.rpartition(".")[2], arguments))
        return self.is_up

    def run(self):
        while self.queued:
            name, arguments = self.queued.pop(0)
            getattr(tasks, name)(*arguments)


@pytest.fixture(autouse=True)
def broker(monkeypatch):
    broker = Broker()
    monkeypatch.setattr(wakeups, "_publish", broker.publish)
    monkeypatch.setattr(wakeups, "monotonic", lambda: broker.seconds)
    monkeypatch.setattr(inbox.processing, "_arrivals", wakeups.SharedWakeUp(inbox.processing._is_waiting))
    return broker


def test_a_rush_takes_one_wake_up_and_all_of_it_is_handled_in_order(broker, recorder):
    texts = [str(number) for number in range(3 * tasks.READ_BATCH)]
    for text in texts:
        arrive(PHONE, text)
    assert len(broker.queued) == 1
    broker.run()
    assert recorder.texts == texts


def test_a_message_that_follows_a_handled_one_has_its_own_wake_up(broker, recorder):
    for text in ("ROLL", "62"):
        arrive(PHONE, text)
        broker.run()
        assert recorder.texts[-1] == text


def test_a_lost_wake_up_is_shared_only_for_a_moment(broker, recorder):
    arrive(PHONE, "first")
    broker.queued.clear()
    broker.seconds += wakeups.SHARED_FOR_SECONDS
    arrive(OTHER, "second")
    broker.run()
    assert sorted(recorder.texts) == ["first", "second"]


def test_a_wake_up_that_the_broker_refused_is_not_shared(broker):
    broker.is_up = False
    arrive(PHONE, "first")
    broker.is_up = True
    arrive(OTHER, "second")
    assert len(broker.queued) == 1


def test_a_bad_message_in_a_batch_sets_aside_only_itself(broker, recorder):
    recorder.on_handle = lambda received: received.message.text == "poison" and raising(KeyError())()
    messages = [arrive(PHONE, "before"), arrive(PHONE, "poison"), arrive(OTHER, "other"), arrive(PHONE, "after")]
    broker.run()
    assert [fresh(message).status for message in messages] == ["done", "set_aside", "done", "done"]
    assert recorder.texts == ["before", "other", "after"]


def answering_unless_bad(error):
    def handle(received):
        if received.message.text == "bad":
            raise error
        queue(received.contact, received.message.text, priority=Priority.ANSWER)

    return handle


def test_a_message_that_always_upsets_the_database_holds_up_nobody_else(broker, recorder, carrier):
    recorder.on_handle = answering_unless_bad(OperationalError("deadlock detected"))
    _, bad, _ = arrive(PHONE, "before"), arrive(OTHER, "bad"), arrive(PHONE, "behind")
    broker.run()
    arrive(PHONE, "later")
    arrive(PHONE, "last")
    broker.run()
    assert carrier.texts == ["before", "behind", "later", "last"]
    assert (fresh(bad).status, fresh(bad).failures) == ("pending", 0)


def test_a_batch_that_loses_its_connection_leaves_its_answers_to_another_task(broker, recorder, carrier):
    recorder.on_handle = answering_unless_bad(InterfaceError("connection already closed"))
    arrive(PHONE, "before")
    arrive(OTHER, "bad")
    with pytest.raises(InterfaceError):
        broker.run()
    broker.run()
    assert carrier.texts == ["before"]


def test_a_slow_provider_holds_up_neither_the_next_batch_nor_the_other_lanes(broker, recorder, carrier, settings):
    recorder.on_handle = lambda received: queue(received.contact, priority=Priority.ANSWER)
    for number in range(2 * tasks.READ_BATCH):
        arrive(PHONE, str(number))
    queued_during_sends = []
    carrier.on_send = lambda: queued_during_sends.append([name for name, _ in broker.queued])
    broker.run()
    assert queued_during_sends[0] == ["process", *["deliver"] * (settings.MIA_SEND_LANES - 1)]
    assert len(carrier.texts) == 2 * tasks.READ_BATCH


@on_postgresql
def test_a_batch_passes_over_a_sender_whom_another_worker_has(recorder):
    first = arrive(PHONE, "first")
    arrive(PHONE, "second")
    arrive(OTHER, "other")
    with holding(InboundMessage.objects.filter(pk=first.pk), against=lambda: inbox.process_others(3)):
        assert recorder.texts == ["other"]


@on_postgresql
def test_racing_workers_handle_and_answer_each_message_once_and_in_its_senders_order(broker, recorder, carrier):
    recorder.on_handle = lambda received: queue(received.contact, str(received.message.pk))
    senders = [f"+1212555010{number}" for number in range(3)]
    messages = [arrive(sender, str(number)) for number in range(12) for sender in senders]
    together = threading.Barrier(4, timeout=30)

    def work(message):
        together.wait()
        try:
            tasks.process(message.pk)
        finally:
            connection.close()

    with ThreadPoolExecutor(together.parties) as pool:
        list(pool.map(work, messages[-together.parties :]))
    broker.run()
    for sender in senders:
        handled = [each.message.text for each in recorder.handled if each.message.sender == sender]
        assert handled == [str(number) for number in range(12)]
    assert sorted(map(int, carrier.texts)) == [message.pk for message in messages]
