import re

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import CommandError
from django.urls import reverse

from games.accounts.deleting import delete_account
from games.addresses import fingerprint
from games.moderation.models import Ban, BannedAddress
from games.waitlist import announcing, tasks
from games.waitlist.models import Entry, ImportMark
from mia_project.monitoring import funnel
from mia_project.monitoring.models import Step
from notifications import timeline
from notifications.models import Contact
from notifications.outbox import delivery


@pytest.fixture
def bring_in(command, tmp_path, club):
    def run(*lines, flags=()):
        (file := tmp_path / "list.csv").write_text("\r\n".join(lines), encoding="utf-8-sig")
        return command("import_waitlist", file, *flags)

    return run


def ban(address):
    BannedAddress.objects.create(ban=Ban.objects.create(banned_at=timeline.now()), fingerprint=fingerprint(address))


def test_a_dry_run_says_what_would_be_skipped_and_why(queue, bring_in):
    queue[1].unsubscribe()
    delete_account(queue[2].player)
    Contact.objects.create(channel="email", address="gone@gmail.com", consent="dead")
    ban("cheat@example.org")
    addresses = "ann@example.org Bo+x@example.org cy@example.org g.one@gmail.com cheat@example.org new@example.org"
    rows = [f"Somebody;{each}" for each in [*addresses.split(), "NEW@example.org", "new@nowhere", ""]]
    assert bring_in("Name;E-mail", *rows, flags=["--dry-run"]).splitlines() == [
        "Line 2, 'ann@example.org': signed up here already.",
        "Line 3, 'Bo+x@example.org': unsubscribed.",
        "Line 4, 'cy@example.org': imported before, or deleted.",
        "Line 5, 'g.one@gmail.com': bounced.",
        "Line 6, 'cheat@example.org': banned.",
        "Line 8, 'NEW@example.org': the same mailbox as an earlier line.",
        "Line 9, 'new@nowhere': not an address that we can write to.",
        "Line 10, 'Somebody': no email address.",
        "Would import 1 and skip 8. Nothing changed.",
    ]
    assert not ImportMark.objects.exclude(address="").exists()


@pytest.mark.parametrize("answer", [lambda dee: dee.send("YES"), lambda dee: dee.confirm()])
def test_one_confirmation_and_nothing_else_until_they_answer(queue, dee, bring_in, tick, answer):
    bring_in(dee.address, flags=["--source", "the spring fair"])
    tick()
    announcing.start(announcing.write("players", "News", "Hello."))
    announcing.invite_everyone()
    tick(5)
    assert len(dee.inbox) == 1
    assert "asked to hear about it (the spring fair)." in dee.last
    answer(dee)
    assert "You are number 1 on the waitlist" in dee.last


def test_importing_again_sends_nothing_even_once_the_address_is_erased(dee, bring_in, tick, club):
    for _ in range(2):
        bring_in(dee.address)
        bring_in(dee.address)
        tick()
        club.go_down(days=31)
        tasks.tidy()
        assert not Contact.objects.exists()
    assert len(dee.inbox) == 1
    assert list(ImportMark.objects.values_list("address", "source")) == [("", "")]


def test_what_happens_between_the_import_and_the_email_counts(visitor, bring_in, tick, club):
    bring_in("a.nn@gmail.com", "bo@example.org", "cy@example.org", "dee@example.org", "eve@example.org")
    Contact.objects.create(channel="email", address="ann@gmail.com", consent="withdrawn")
    ban("bo@example.org")
    visitor("cy@example.org").join()
    delete_account(visitor("dee@example.org").join().player)
    before = len(club.provider.sent)
    tick(3)
    assert [each.envelope.to for each in club.provider.sent[before:]] == ["eve@example.org"]


def test_an_import_is_paced_and_can_be_stopped(bring_in, command, tick, club):
    people = [f"{name}@example.org" for name in ("ann", "bo", "cy")]
    bring_in(*people)
    tick()
    assert "Forgot 1" in command("import_waitlist", "--stop")
    tick()
    assert len(club.provider.sent) == 2
    assert "Imported 1 and skipped 2" in bring_in(*people)


def test_a_file_that_breaks_off_imports_nobody(bring_in):
    with pytest.raises(CommandError, match="never closed"):
        bring_in("email,name", "ann@example.org,Ann", 'bo@example.org,"Bo')
    assert not ImportMark.objects.exists()


def test_the_admin_shows_the_dry_run_before_it_imports(club, admin_client, tick):
    url = reverse("admin:waitlist-import")
    assert "is a workbook" in admin_client.post(url, {"file": SimpleUploadedFile("a.xlsx", b"PK\x03\x04")}).text
    page = admin_client.post(url, {"file": SimpleUploadedFile("a.csv", b"email\nann@example.org\nbo@\n")}).text
    assert "would import 1 and skip 1" in page
    assert "Not an address that we can write to" in page
    assert not ImportMark.objects.exists()
    addresses = re.search(r'name="addresses" value="(.*?)"', page)[1]
    assert "1 imported and yet to be asked" in admin_client.post(url, {"addresses": addresses}, follow=True).text
    tick()
    assert (Entry.objects.get().stage, len(club.provider.sent)) == ("unconfirmed", 1)


@pytest.mark.parametrize(
    ("heading", "stays", "left"),
    [
        ("Status", "subscribed", "Unsubscribed"),
        ("Email Status", "active", "cleaned"),
        ("Unsubscribed", "FALSE", "TRUE"),
        ("UNSUB_TIME", "", "2026-03-01 10:00:00"),
        ("Do Not Email", "0", "x"),
        ("Email Opt-Out", "No", "Yes"),
        ("Accepts Email Marketing", "yes", "no"),
        ("Subscribed", "", "false"),
        ("Abgemeldet", "nein", "ja"),
        ("Estado", "activo", "Baja"),
    ],
)
def test_whoever_the_list_says_has_left_is_skipped(bring_in, heading, stays, left):
    lines = [f"email,SMS opt out,{heading}", f"ann@example.org,yes,{stays}", f"bo@example.org,no,{left}"]
    assert bring_in(*lines, flags=["--dry-run"]).splitlines() == [
        "Line 3, 'bo@example.org': opted out or bounced, according to the list.",
        "Would import 1 and skip 1. Nothing changed.",
    ]


def test_a_lists_opt_out_holds_for_its_other_lines_and_for_other_lists(bring_in, tick, club):
    bring_in("cy@example.org")
    bring_in("bo+a@example.org,", "bo@example.org,unsubscribed", "cy@example.org,unsubscribed", "ann@example.org,")
    bring_in("bo@example.org")
    tick(3)
    assert [each.envelope.to for each in club.provider.sent] == ["ann@example.org"]


def test_the_admin_keeps_the_opt_outs_of_a_list_that_has_nothing_else(club, admin_client, bring_in):
    url = reverse("admin:waitlist-import")
    file = SimpleUploadedFile("a.csv", b"email,status\nbo@example.org,unsubscribed\n")
    page = admin_client.post(url, {"file": file}).text
    admin_client.post(url, dict(re.findall(r'name="(addresses|opted_out)" value="(.*?)"', page)))
    assert "Imported 0" in bring_in("bo@example.org")


def test_stopping_takes_back_the_confirmations_in_the_outbox(bring_in, command, tick, club):
    people = [f"{name}@example.org" for name in ("ann", "bo", "cy")]
    bring_in(*people)
    tasks.feed()
    delivery.deliver_next("email")
    assert "Would forget 2" in command("import_waitlist", "--stop", "--dry-run")
    assert "Forgot 2" in command("import_waitlist", "--stop")
    tick()
    assert (len(club.provider.sent), Contact.objects.count(), funnel.people()[Step.SIGNED_UP]) == (1, 1, 1)
    bring_in(*people)
    tick(2)
    assert [each.envelope.to for each in club.provider.sent] == people


def test_an_address_that_has_not_answered_is_not_called_signed_up(dee, bring_in, tick):
    bring_in(dee.address)
    tick()
    assert "asked already, and has not confirmed" in bring_in(dee.address)
    dee.send("YES")
    assert "signed up here already" in bring_in(dee.address)


def test_an_address_banned_while_its_confirmation_waits_gets_none(dee, bring_in, club):
    bring_in(dee.address, "eve@example.org")
    tasks.feed()
    ban(dee.address)
    club.work()
    assert [each.envelope.to for each in club.provider.sent] == ["eve@example.org"]
