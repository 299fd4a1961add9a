"""A third channel is one folder, `tests/support/pager/`, and one line in the registry."""

import runpy
from datetime import time
from types import ModuleType

import pytest
from django.core.management import call_command

from games.commands.vocabulary import Following
from games.models import Player
from mia_project.environment.providers import read_providers
from mia_project.environment.variables import Environment
from notifications import tasks
from notifications.channels import registry
from notifications.models import OutboundMessage
from notifications.outbox import pacing
from notifications.sending import Verdict
from tests.support.club import Person


@pytest.fixture(autouse=True)
def _listed(monkeypatch, settings):
    monkeypatch.setitem(registry.FOLDERS, "pager", "tests.support.pager")
    settings.MIA_SENDERS = read_providers(Environment({})).senders


@pytest.fixture
def pat(club):
    club.people.append(Person(club, "Pat", "pager", "pager-7"))
    return club.people[-1]


def test_it_plays_a_game_with_a_phone_and_a_mailbox(club, pat):
    game = club.game(pat, club.phone("Ann"), club.mailbox("Bo"))
    game.play_out()
    assert game.table.is_finished
    sent = OutboundMessage.objects.filter(status="accepted")
    assert set(sent.values_list("channel", flat=True)) == {"pager", "sms", "email"}
    assert set(sent.filter(segments__gt=0).values_list("channel", flat=True)) == {"sms"}
    assert not [each.text for each in pat.inbox if each.envelope.reply_to or "Too early" in each.text]


def test_a_newcomer_is_believed_at_once_and_hears_nothing_of_carriers_or_mailboxes(club, pat):
    welcome = pat.send("NAME Pat")
    assert (pat.player.name, pat.player.zone, pat.player.following) == ("Pat", "America/Chicago", Following.ROUNDS)
    assert "rates" in club.phone("Ann").send("NAME Ann")
    assert "rates" not in welcome
    assert "mailbox" not in welcome


def test_it_gets_the_full_wording(club, pat):
    ann = club.phone("Ann")
    for each in (pat, ann):
        each.arrive().send("PRACTICE")
    assert "The coach sees what you see" in pat.send("HINT")
    assert "The coach sees what you see" not in ann.send("HINT")


def test_its_news_waits_out_quiet_hours(club, pat):
    ann = club.phone("Ann")
    game = club.lobby(ann, pat)
    Player.objects.filter(pk=pat.player.pk).update(quiet_from=time(10), quiet_until=time(12))
    club.wait(minutes=90)  # To 10:30 in Chicago.
    before = len(pat.inbox)
    ann.send(f"{game.table.code} BEGIN")
    assert len(pat.inbox) == before
    club.wait(minutes=91)
    assert len(pat.inbox) > before


def test_its_owner_is_told_elsewhere_which_channel_opted_out(club, pat):
    ann = club.phone("Ann")
    club.game(ann, club.phone("Bo"))
    pat.connect("CONNECT " + next(word for word in ann.send("CONNECT").replace(".", " ").split() if word.isdecimal()))
    pat.send("STOP")
    assert "You have opted out of our pages" in ann.last


def test_its_route_leads_to_an_answer_in_its_own_lane_at_its_own_pace(club, pat, client, settings, monkeypatch):
    settings.ROOT_URLCONF = urls = ModuleType("urls")
    urls.urlpatterns = runpy.run_path("notifications/urls.py")["urlpatterns"]
    settings.MIA_HAS_SITE, settings.MIA_SENDS_PER_SECOND, waits = False, {"pager": 0.5}, []
    monkeypatch.setattr(pacing.time, "sleep", waits.append)
    for number in (1, 2):
        client.post("/pager/", {"id": number, "from": pat.address, "text": "RULES"})
    club.read_inbox()
    tasks.deliver("pager")
    assert (len(pat.inbox), waits) == (2, [0, 2])


def test_the_operators_pages_show_it(club, pat, admin_client):
    club.provider.refusing["pager"] = Verdict.REFUSED
    pat.send("RULES")
    status = admin_client.get("/admin/status/").text
    for cell in ("Oldest page ready to send", ">Pages</th>", "<td>page</td>"):
        assert cell in status
    assert "?channel__exact=pager" in admin_client.get("/admin/notifications/failedmessage/").text


def test_the_settings_follow(monkeypatch):
    assert list(read_providers(Environment({"PAGER_KEY": "key"})).senders) == ["pager"]
    monkeypatch.setattr("mia_project.settings.sources.env", Environment({"MIA_PAGES_PER_SECOND": "3"}))
    game, celery = (runpy.run_path(f"mia_project/settings/{name}.py") for name in ("game", "celery"))
    assert game["MIA_SENDS_PER_SECOND"] == {"sms": None, "email": None, "whatsapp": None, "pager": 3}
    assert celery["CELERY_WORKER_CONCURRENCY"] == 4 * game["MIA_SEND_LANES"] + 4


def test_it_needs_no_migration(db, settings):
    settings.MIGRATION_MODULES = {}
    call_command("makemigrations", "notifications", check=True, dry_run=True)
