from datetime import UTC, datetime, time, timedelta
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from games.clock.local_time import local_time
from games.clock.schedule import Schedule, night_length

NEW_YORK = ZoneInfo("America/New_York")
NIGHT = (time(21), time(8))


def at(text):
    return datetime.fromisoformat(f"2027-{text}").replace(tzinfo=NEW_YORK).astimezone(UTC)


@pytest.mark.parametrize(
    ("schedule", "start", "hours", "end"),
    [
        (Schedule(NEW_YORK, NIGHT), "02-01 10:00", 12, "02-02 09:00"),
        (Schedule(NEW_YORK, NIGHT), "02-01 23:00", 1, "02-02 09:00"),
        (Schedule(NEW_YORK, NIGHT), "02-01 20:00", 1, "02-02 08:00"),
        (Schedule(NEW_YORK, (time(13), time(15))), "02-01 12:00", 2, "02-01 16:00"),
        (Schedule(NEW_YORK, NIGHT, quiet_weekends=True), "02-05 20:00", 2, "02-08 09:00"),
        (Schedule(NEW_YORK, quiet_weekends=True), "02-05 23:00", 2, "02-08 01:00"),
        (Schedule(NEW_YORK, NIGHT, away_until=at("02-04 22:00")), "02-01 10:00", 1, "02-05 09:00"),
        # The clocks change in these nights.
        (Schedule(NEW_YORK, NIGHT), "03-13 20:00", 2, "03-14 09:00"),
        (Schedule(NEW_YORK, NIGHT), "11-06 20:00", 2, "11-07 09:00"),
        (Schedule(NEW_YORK), "03-13 20:00", 12, "03-14 09:00"),
        (Schedule(NEW_YORK), "11-06 20:00", 12, "11-07 07:00"),
    ],
)
def test_waking_hours_are_counted_on_the_players_own_wall_clock(schedule, start, hours, end):
    assert schedule.after(at(start), timedelta(hours=hours)) == at(end)


nights = st.tuples(st.times(), st.times()).filter(
    lambda night: timedelta() < night_length(*night) <= timedelta(hours=12)
)
zones = st.sampled_from(["America/New_York", "Australia/Lord_Howe", "America/Santiago", "Asia/Kolkata"]).map(ZoneInfo)
moments = st.integers(0, 365 * 24 * 60).map(lambda minutes: at("01-01 00:00") + timedelta(minutes=minutes))


@settings(derandomize=True, deadline=None, database=None)
@given(st.builds(Schedule, zones, st.none() | nights, st.booleans()), moments, st.integers(0, 7 * 24 * 60))
def test_a_deadline_is_a_waking_moment_exactly_that_much_waking_time_away(schedule, start, minutes):
    deadline = schedule.after(start, timedelta(minutes=minutes))
    assert not schedule.is_quiet(deadline)
    assert schedule.waking_between(start, deadline) == timedelta(minutes=minutes)


@pytest.mark.parametrize(
    ("moment", "zone", "shown"),
    [
        ("02-01 12:00:59", "America/New_York", "Mon 12pm EST"),
        ("02-02 00:05", "America/New_York", "Tue 12:05am EST"),
        ("02-08 09:30", "America/New_York", "Mon 8 Feb 9:30am EST"),
        ("02-01 12:00", "America/Sao_Paulo", "Mon 2pm UTC-03"),
    ],
)
def test_how_a_deadline_reads(moment, zone, shown):
    assert local_time(at(moment), ZoneInfo(zone), now=at("02-01 10:00"), name_zone=True) == shown
