import json
import re

import pytest
from django.core import serializers
from django.test import Client
from django.urls import reverse

from games.accounts.deleting import delete_account
from games.accounts.export import export
from games.models import Player, Table
from games.moderation import tasks
from games.moderation.models import Ban, BannedAddress, Report
from games.services.people import blocks
from games.waitlist import signup
from notifications.models import Alert

INSULT = "you <b>fool</b>"


@pytest.fixture
def quarrel(club):
    ann, bo = club.phone("Ann"), club.mailbox("Bo")
    club.game(ann, bo)
    bo.send(f"SAY {INSULT}")
    return ann, bo


@pytest.fixture
def decide(quarrel, club, admin_client):
    quarrel[0].send("REPORT Bo was rude")

    def post(do, **details):
        url = reverse("admin:moderation_report_decide", args=[Report.objects.get().pk])
        page = admin_client.post(url, {"do": do, **details}, follow=True)
        club.work()
        return page.text

    return post


def browser_of(person):
    browser = Client()
    browser.post(re.search(r"http://mia\.test(\S+)", person.send("LINK"))[1])
    return browser


def test_a_report_blocks_alerts_and_tells_the_other_nothing(quarrel):
    ann, bo = quarrel
    before = len(bo.inbox)
    assert "Reported to the operator" in ann.send("REPORT Bo was rude")
    assert bo.player.pk in blocks.avoided_by([ann.player.pk])[ann.player.pk]
    assert Alert.objects.get().cause == "report"
    assert len(bo.inbox) == before
    assert "was rude" in str(export(ann.player)["moderation"])
    assert "was rude" not in str(export(bo.player))


def test_reports_are_bounded(quarrel):
    answers = [quarrel[0].send("REPORT Bo again") for _ in range(6)]
    assert "blocked, but not reported" in answers[-1]
    assert Report.objects.count() == 5


@pytest.mark.parametrize("is_over", [False, True])
def test_reporting_from_the_page(quarrel, is_over):
    ann, bo = quarrel
    if is_over:
        bo.send("RESIGN")
    browser, slug = browser_of(ann), Table.objects.get().slug
    url = reverse("table-report", args=[slug])
    assert url in browser.get(reverse("table", args=[slug])).text
    assert browser.post(url, {"seat": ann.player.seats.get().pk}).status_code == 400
    assert browser.post(url, {"seat": bo.player.seats.get().pk, "reason": "x" * 501}).status_code == 400
    assert "Bo is blocked" in browser.post(url, {"seat": bo.player.seats.get().pk}, follow=True).text
    assert Report.objects.get().remarks[0]["text"] == INSULT


def test_someone_with_only_the_link_cannot_report(quarrel, club):
    url = reverse("table-report", args=[Table.objects.get().slug])
    browser_of(club.phone("Cy")).post(url, {"seat": quarrel[1].player.seats.get().pk})
    assert not Report.objects.exists()


def test_lesser_steps_are_told_without_the_reporter(quarrel, decide):
    bo = quarrel[1]
    for step, words in [("warn", "A warning"), ("rename", "changed your name to Player"), ("silence", "for 3 days")]:
        decide(step, days=3)
        assert words in bo.last
        assert not re.search("Ann|KRTZM|rude", bo.last)
    assert bo.player.silenced_until
    assert bo.player.seats.get().name == bo.player.name != "Bo"
    assert "less than or equal to 365" in decide("silence", days=9999)


def test_a_ban_frees_tables_and_leaves_only_their_data(quarrel, decide, club):
    ann, bo = quarrel
    browser, code, before = browser_of(bo), re.search(r"CONNECT [\d ]+", bo.send("CONNECT"))[0], len(bo.inbox)
    decide("ban")
    assert Table.objects.get().is_finished
    assert browser.get(reverse("account-export")).status_code == 302
    ann.send("REMATCH")
    assert ["banned you" in each.text for each in bo.inbox[before:]] == [True]
    assert "banned you" in bo.send("NEW")
    assert bo.send("NEW") == ""
    assert not bo.player.seats.filter(active=True).exists()
    assert "cannot be joined" in club.phone("Cy").connect(code)
    browser = browser_of(bo)
    assert browser.get(reverse("account")).status_code == 403
    assert json.loads(browser.get(reverse("account-export")).text)["moderation"]["banned_at"]
    browser.post(reverse("account-delete"), {"sure": "1"})
    assert not Player.objects.filter(name="Bo").exists()


def test_a_ban_after_deletion_holds_until_it_is_lifted(quarrel, decide, club, admin_client):
    bo = quarrel[1]
    delete_account(bo.player)
    assert "can only lead to a ban" in decide("warn")
    assert "you &lt;b&gt;fool" in decide("ban")
    assert bo.address not in serializers.serialize("json", [*Report.objects.all(), *BannedAddress.objects.all()])
    before, cy = len(bo.inbox), club.phone("Cy")
    cy.send("NEW")
    cy.send(f"INVITE {bo.address}")
    signup.sign_up(bo.address)
    club.work()
    assert len(bo.inbox) == before
    bo.send("NEW", fresh=True)
    assert "banned you" in bo.send("YES")
    ban = Ban.objects.get()
    assert "Lift the ban" in admin_client.get(reverse("admin:moderation_ban_change", args=[ban.pk])).text
    admin_client.post(reverse("admin:moderation_ban_delete", args=[ban.pk]), {"post": "yes"})
    club.work()
    assert "lifted" in bo.last
    assert "Your table is" in bo.send("NEW")


def test_a_ban_finds_the_account_that_they_started_again(quarrel, decide):
    bo = quarrel[1]
    delete_account(bo.player)
    bo.send("NEW", fresh=True)
    bo.send("YES")
    assert bo.player.seats.filter(active=True).exists()
    decide("ban")
    assert bo.player.banned_at
    assert not bo.player.seats.filter(active=True).exists()


def test_joining_accounts_escapes_neither_report_nor_silence(quarrel, decide, club):
    decide("silence")
    cy = club.phone("Cy")
    quarrel[1].connect(re.search(r"CONNECT [\d ]+", cy.send("CONNECT"))[0])
    assert Report.objects.get().reported == cy.player
    assert cy.player.silenced_until


def test_a_report_goes_after_ninety_days_and_its_ban_stays(decide, club):
    decide("ban")
    for days, left in [(89, 1), (2, 0)]:
        club.go_down(days=days)
        tasks.tidy()
        assert Report.objects.count() == left
    assert BannedAddress.objects.exists()
