import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from notifications.plumbing.lanes import Lanes
from tests.support.doubles import raising


def test_work_is_repeated_until_there_is_none():
    answers = [False, True, True]
    Lanes(1).drain(answers.pop)
    assert answers == []


def test_with_every_lane_busy_a_thread_leaves_at_once_and_a_lane_looks_again():
    lanes, both_busy, go_on = Lanes(2), threading.Barrier(3, timeout=10), threading.Event()
    looks = []

    def look():
        looks.append(threading.get_ident())
        if not go_on.is_set():
            both_busy.wait()
            go_on.wait(10)
        return False

    with ThreadPoolExecutor(2) as pool:
        for _ in range(2):
            pool.submit(lanes.drain, look)
        both_busy.wait()
        lanes.drain(look)
        go_on.set()
    assert len(looks) == 3
    assert threading.get_ident() not in looks


def test_a_crash_frees_its_lane():
    lanes, answers = Lanes(1), [False]
    with pytest.raises(KeyError):
        lanes.drain(raising(KeyError()))
    lanes.drain(answers.pop)
    assert answers == []
