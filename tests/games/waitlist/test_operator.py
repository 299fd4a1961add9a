import csv

import pytest
from django.core.management import call_command
from django.urls import reverse

from games.waitlist.models import Entry


def test_the_export_gives_each_stage_and_place(queue, dee, capsys):
    dee.sign_up()
    queue[1].unsubscribe()
    call_command("invite", "1")
    capsys.readouterr()
    call_command("export_waitlist")
    rows = list(csv.DictReader(capsys.readouterr().out.splitlines()))
    assert [(row["email"], row["stage"], row["place"]) for row in rows] == [
        ("ann@example.org", "invited", ""),
        ("bo@example.org", "unsubscribed", ""),
        ("cy@example.org", "waiting", "1"),
        ("dee@example.org", "unconfirmed", ""),
    ]


@pytest.mark.parametrize("address", ["=1+1@example.org", "+1@example.org", "-1@example.org"])
def test_no_exported_cell_is_a_formula(visitor, admin_client, address):
    visitor(address).sign_up()
    sheet = admin_client.get(reverse("admin:waitlist-export"))
    assert next(csv.DictReader(sheet.getvalue().decode().splitlines()))["email"] == f"'{address}"


def test_the_admin_invites_the_next_few(queue, admin_client, club):
    invite = reverse("admin:waitlist-invite")
    assert "Give a whole number" in admin_client.post(invite, {"count": "-1"}, follow=True).text
    assert "1 waiting" in admin_client.post(invite, {"count": "2"}, follow=True).text
    club.work()
    assert "The wait is over" in queue[1].last

    waiting = admin_client.get(reverse("admin:waitlist_entry_changelist"), {"stage": "waiting"}).text
    assert [person.address in waiting for person in queue] == [False, False, True]
    assert "ann@" in admin_client.get(reverse("admin:waitlist_entry_change", args=[Entry.objects.first().pk])).text


def test_inviting_and_exporting_need_permission(queue, club, client, django_user_model):
    club.expects_tracebacks = True  # Django logs a refusal with one.

    def statuses():
        invite = client.post(reverse("admin:waitlist-invite"), {"count": "1"})
        return invite.status_code, client.get(reverse("admin:waitlist-export")).status_code

    assert statuses() == (302, 302)
    client.force_login(django_user_model.objects.create_user("clerk", is_staff=True))
    assert statuses() == (403, 403)
    assert Entry.objects.queue().count() == 3
