from concurrent.futures import ThreadPoolExecutor

import pytest
from django.db import connection

from games.leagues import membership, rounds
from games.leagues.models import League, Member, Round
from games.services.people.locks import acting_as
from games.services.refused import Refused
from games.services.tables import setup
from notifications.models import Contact
from tests.support.leagues import found, seated
from tests.support.locking import holding

pytestmark = [
    pytest.mark.skipif(connection.vendor != "postgresql", reason="SQLite has one writer at a time."),
    pytest.mark.django_db(transaction=True),
]


def due(club):
    organiser, _, members = found(club, 3)
    club.sweep()
    organiser.send("BEGIN")
    return members


def test_two_workers_seat_a_round_once(club, monkeypatch):
    due(club)
    new_table, rivals = setup.new_table, []

    def rival():
        try:
            return rounds.run()
        finally:
            connection.close()

    def pause_for_the_rival(*arguments):
        monkeypatch.setattr(setup, "new_table", new_table)
        with ThreadPoolExecutor(1) as pool:
            rivals.append(pool.submit(rival).result(timeout=30))
        return new_table(*arguments)

    monkeypatch.setattr(setup, "new_table", pause_for_the_rival)
    assert rounds.run()
    assert rivals == [False]
    assert Round.objects.count() == 1


def test_a_round_waits_a_tick_for_a_member_who_is_just_leaving(club):
    leaver = due(club)[0]
    theirs = Contact.objects.filter(address=leaver.address)
    with holding(theirs, against=rounds.run) as rival, acting_as(leaver.player) as letters:
        membership.leave(League.objects.get(), leaver.player, letters)
    assert rival.result() is False
    club.sweep()
    assert seated() == [["P1", "P2"]]


def test_two_people_cannot_both_take_the_last_place(club, monkeypatch):
    monkeypatch.setattr(membership, "MOST_MEMBERS", 1)
    found(club, 0)
    ann, bo = (club.phone(name).arrive().player for name in ("Ann", "Bo"))

    def join(player):
        with acting_as(player) as letters:
            membership.join(League.objects.get(), player, letters)

    with pytest.raises(Refused), holding(League.objects.all(), against=lambda: join(bo)):
        join(ann)
    assert Member.objects.get().player == ann
