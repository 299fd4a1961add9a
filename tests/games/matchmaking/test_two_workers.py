from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest
from django.db import connection

from games.matchmaking import seating
from games.models import Seat
from games.services.tables import setup

pytestmark = [
    pytest.mark.skipif(connection.vendor != "postgresql", reason="SQLite has one writer at a time."),
    pytest.mark.django_db(transaction=True),
]


def test_two_workers_never_seat_one_person_twice(club, monkeypatch):
    people = [club.phone(name) for name in ("Ann", "Bo", "Cy")]
    for person in people:
        person.send("PLAY")
    ann, bo, cy = (person.player.pk for person in people)
    new_table, meeting = setup.new_table, Barrier(2, timeout=30)

    def rival():
        try:
            meeting.wait()
            return seating.seat([cy, bo])
        finally:
            connection.close()

    def pause_for_the_rival(*arguments):
        """The first worker has checked its people, and changed nothing yet."""
        monkeypatch.setattr(setup, "new_table", new_table)
        meeting.wait()
        second.result(timeout=30)
        return new_table(*arguments)

    monkeypatch.setattr(setup, "new_table", pause_for_the_rival)
    with ThreadPoolExecutor(1) as workers:
        second = workers.submit(rival)
        assert seating.seat([ann, bo])
    assert second.result() is None
    assert seating.seat([cy, bo]) is None
    assert sorted(Seat.objects.values_list("player", flat=True)) == [ann, bo]
