from datetime import timedelta

import pytest

from notifications import timeline
from notifications.correspondent import Postponed
from notifications.simulator import fast_forward
from tests.support.doubles import send

pytestmark = pytest.mark.usefixtures("clock")


@pytest.fixture
def woken(monkeypatch):
    tasks = []
    monkeypatch.setattr(fast_forward, "wake", tasks.append)
    return tasks


def test_an_hour_passes_and_the_scheduled_tasks_wake(client, read, woken, settings):
    client.post("/simulator/skip/", {"span": "hour"})
    assert [time.text() for time in read().css("#clock dd")] == ["Mon 9:00 AM", "Mon 1:00 PM", "nothing"]
    assert woken == [entry["task"] for entry in settings.CELERY_BEAT_SCHEDULE.values()]


@pytest.mark.parametrize(("reminder", "postponement", "skipped"), [(2, 5, 2), (5, 3, 3), (-1, 3, 0)])
def test_it_skips_to_whatever_is_due_first(client, read, recorder, phone, reminder, postponement, skipped):
    start = timeline.now()
    recorder.next_due = lambda: start + timedelta(hours=reminder)
    recorder.render = lambda message: Postponed(start + timedelta(hours=postponement))
    send(phone)
    assert f"postponed until Mon {(8 + postponement) % 12}:00" in read().css_first(".device .notice").text()
    client.post("/simulator/skip/", {"span": "next"})
    assert timeline.skipped() == timedelta(hours=skipped)


@pytest.mark.parametrize(("span", "complaint"), [("next", "Nothing is waiting"), ("year", "valid choice")])
def test_a_skip_to_nowhere_is_explained(client, span, complaint):
    response = client.post("/simulator/skip/", {"span": span})
    assert (response.status_code, complaint in response.text) == (400, True)
    assert not timeline.skipped()
