"""An inviter holds a table or a league. The invitee's own JOIN holds their contact, and then wants the same."""

import pytest
from django.db import connection

from games.leagues import inviting, membership
from games.leagues.models import League
from games.models import Table
from games.services.people.locks import acting_as
from games.services.sitting import Sitting
from games.services.tables import invitations
from notifications.models import Contact
from tests.support.leagues import found
from tests.support.locking import holding

pytestmark = [
    pytest.mark.skipif(connection.vendor != "postgresql", reason="SQLite has one writer at a time."),
    pytest.mark.django_db(transaction=True),
]
INVITEE = "cy@example.org"


@pytest.fixture
def invitee():
    Contact.objects.create(channel="email", address=INVITEE)
    return Contact.objects.filter(address=INVITEE)


def test_an_invitation_to_a_table_does_not_wait_for_its_invitee(club, invitee):
    ann = club.phone("Ann").arrive()
    ann.send("NEW")
    host, table = ann.player, Table.objects.get()

    def invite():
        with acting_as(host) as letters:
            sitting = Sitting.lock(table.pk)
            invitations.invite(sitting, sitting.seat_of(host), INVITEE, letters)

    with holding(invitee, against=invite):
        Sitting.lock(table.pk)
    assert table.invitations.get().contact == invitee.get()


def test_an_invitation_to_a_league_does_not_wait_for_its_invitee(club, invitee):
    organiser, league = found(club, 0)[0].player, League.objects.get()

    def invite():
        with acting_as(organiser) as letters:
            inviting.invite(league, organiser, [INVITEE], letters)

    with holding(invitee, against=invite):
        membership.lock(league)
    assert league.invitations.get().contact == invitee.get()
