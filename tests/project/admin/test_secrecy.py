import re

import pytest
from django.contrib import admin
from django.urls import reverse
from selectolax.lexbor import LexborHTMLParser

from games.models import Player, Table
from games.waitlist.models import Entry
from notifications import timeline
from notifications.models import Contact, InboundMessage, OutboundMessage, ReplyToken
from notifications.outbox import alerts


@pytest.fixture
def game(club):
    """Ann bluffed on 5-3 and was believed, Bo holds 4-1, and every message so far is in the operator's lists."""
    ann, bo = club.phone("Ann"), club.mailbox("Bo")
    club.load_dice("5-3", "4-1")
    game = club.game(ann, bo)
    ann.send("62")
    bo.send("ROLL")
    bo.send("LINK")
    ann.send("BLOCK Bo")
    bo.send("You rolled 4-1", subject="You rolled 4-1")
    Entry.objects.create(contact=bo.player.preferred_contact, signed_up_at=timeline.now(), link_sent_at=timeline.now())
    OutboundMessage.objects.update(status="failed")
    InboundMessage.objects.update(status="set_aside")
    alerts.raise_alert("set_aside", "KeyError")
    return game


def every_page(client):
    pages, waiting = {}, {"/admin/"}
    while waiting:
        response = client.get(path := waiting.pop())
        assert response.status_code == 200, path
        pages[path] = page = response.getvalue().decode()  # The export is streamed.
        found = {link.attributes["href"].partition("?")[0] for link in LexborHTMLParser(page).css("a[href]")}
        waiting |= {link for link in found if re.match("/admin/(?!r/)", link)} - pages.keys()
    return pages


def test_no_page_shows_dice_the_seed_a_link_or_a_token(game, club, admin_client):
    pages = every_page(admin_client)
    secrets = [
        "5-3",
        "4-1",
        game.table.seed,
        Entry.objects.get().key,
        *ReplyToken.objects.values_list("token", flat=True),
        *Contact.objects.values_list("unsubscribe_key", flat=True),
        *(link for mail in club.provider.sent for link in re.findall(r"http://mia\.test(/[^t]\S{20,})", mail.text)),
    ]
    # The outlines of Django's icons are full of digits and dashes.
    shown = {path: re.sub(r"<path [^>]+>", "", page) for path, page in pages.items()}
    assert [(path, secret) for path, page in shown.items() for secret in secrets if secret in page] == []

    assert any(secret.startswith("/in/") for secret in secrets)
    assert "claimed 6-2" in pages[f"/admin/games/table/{game.table_id}/change/"]
    assert sum("failedmessage" in path and "change" in path for path in pages) == OutboundMessage.objects.count()
    assert sum("setasidemessage" in path and "change" in path for path in pages) == InboundMessage.objects.count()


@pytest.mark.parametrize(
    "probe",
    [
        "games/table/?seed__startswith=s",
        "games/table/?saved_state__cup=4-1",
        "games/table/?events__record__dice=5-3",
        "games/player/?seats__table__seed__gt=a",
        "notifications/contact/?unsubscribe_key__startswith=a",
        "notifications/failedmessage/?body__contains=4-1",
        "notifications/failedmessage/?segments=2",
        "notifications/setasidemessage/?token__gt=a",
        "waitlist/entry/?key__startswith=a",
        "games/table/?status__exact=%00",
        "games/table/seed-0/change/?_to_field=seed",
    ],
)
def test_a_url_cannot_ask_about_a_hidden_field(admin_client, probe):
    assert admin_client.get(f"/admin/{probe}").status_code == 400


def test_a_search_finds_nothing_by_a_secret(game, admin_client):
    def found(page, words):
        return admin_client.get(f"/admin/{page}/", {"q": words}).context["cl"].result_count

    assert found("games/table", game.table.code.lower()) == 1
    assert found("games/table", game.table.seed) == 0
    assert found("notifications/contact", Contact.objects.earliest("pk").unsubscribe_key) == 0
    assert found("notifications/failedmessage", "4-1") == found("notifications/failedmessage", "6-6")


def test_nothing_of_a_game_can_be_added_changed_or_deleted(game, club, admin_client):
    club.expects_tracebacks = True  # Django logs each refusal with one.
    models = [model for model in admin.site._registry if model._meta.app_label in ("games", "notifications")]
    assert Table in models
    for model in models:
        route, row = f"admin:{model._meta.app_label}_{model._meta.model_name}", model.objects.earliest("pk")
        paths = [reverse(f"{route}_add"), *(reverse(f"{route}_{act}", args=[row.pk]) for act in ("change", "delete"))]
        deleting = 200 if model is Player else 403  # An account can be, once its page is confirmed.
        assert [admin_client.post(path).status_code for path in paths] == [403, 403, deleting]
