from datetime import timedelta

import pytest

from notifications import limits, timeline
from notifications.limits import Pace
from notifications.models import Allowance
from tests.support.doubles import MAILBOX, fresh

pytestmark = pytest.mark.usefixtures("db", "clock")

HOUR = timedelta(hours=1)


def test_an_allowance_runs_out_and_renews(clock):
    assert [limits.allow("this", 2, HOUR) for _ in range(3)] == [True, True, False]
    assert limits.allow("that", 2, HOUR)
    clock.shift(HOUR)
    assert limits.allow("this", 2, HOUR)


def test_allowances_hold_no_address_and_are_forgotten(clock):
    limits.allow(MAILBOX, 1, HOUR)
    limits.forget_expired()
    assert MAILBOX not in Allowance.objects.get().key
    clock.shift(3 * HOUR)
    limits.forget_expired()
    assert not Allowance.objects.exists()


def test_a_flood_is_just_over_only_once(phone, settings):
    settings.MIA_MESSAGES_PER_MINUTE = 2
    paces = [limits.count_message(fresh(phone), timeline.now()) for _ in range(5)]
    assert paces == [Pace.WITHIN_LIMIT, Pace.WITHIN_LIMIT, Pace.JUST_OVER, Pace.FAR_OVER, Pace.FAR_OVER]


def test_a_backlog_is_not_a_flood(phone, settings):
    settings.MIA_MESSAGES_PER_MINUTE = 1
    arrivals = [timeline.now() - timedelta(minutes=ago) for ago in (3, 2, 1)]
    assert {limits.count_message(phone, arrival) for arrival in arrivals} == {Pace.WITHIN_LIMIT}


def test_misses_add_up_until_a_rest_or_a_real_command(phone, clock):
    def misses():
        return [limits.count_miss(fresh(phone)) for _ in range(3)]

    assert misses() == [1, 2, 3]
    limits.reset_misses(phone)
    assert misses() == [1, 2, 3]
    clock.shift(limits.MISSES_ARE_REMEMBERED_FOR)
    assert misses() == [1, 2, 3]
