"""After a deletion, no column of any table holds the player, and nobody else has lost anything."""

import json

import pytest
from django.core.management import call_command
from django.db import connection

from games.accounts import erasing, traces
from games.accounts.deleting import delete_account
from games.accounts.export import export
from games.letters import Letters
from games.models import KnownAs, Remark
from games.services.people import names
from games.services.sitting import Sitting
from games.services.tables import lobby
from notifications.models import InboundMessage, OutboundMessage
from notifications.outbox import delivery
from notifications.sending import Verdict
from notifications.simulator.models import Device, Message
from notifications.simulator.sender import SimulatedSender

ALIAS = "zw@work.example.org"


def rows_holding(*words):
    found = []
    with connection.cursor() as cursor:
        for table in connection.introspection.table_names():
            cursor.execute(f"SELECT * FROM {connection.ops.quote_name(table)}")
            rows = [f"{table} {row}" for row in cursor.fetchall()]
            found += [row for row in rows if any(word.lower() in row.lower() for word in words)]
    return found


def bodies(person):
    return list(OutboundMessage.objects.filter(contact__address=person.address).values_list("body", flat=True))


def typed(person):
    return list(InboundMessage.objects.filter(sender=person.address).order_by("id").values_list("text", flat=True))


def join_and_leave_by_page(game, player):
    for act in (
        lambda sitting, letters: lobby.join(sitting, player, "", letters),
        lambda sitting, letters: lobby.leave(sitting, sitting.seat_of(player), letters),
    ):
        act(Sitting.of(game.table), letters := Letters(player))
        letters.send()
        game.club.work()


@pytest.fixture
def simulated_too(club, monkeypatch):
    class Both:
        def send(self, envelope):
            club.provider.send(envelope)
            return SimulatedSender().send(envelope)

    monkeypatch.setattr(delivery, "sender_for", lambda channel: Both())


@pytest.mark.usefixtures("simulated_too")
@pytest.mark.parametrize("stored_by", ["this release", "a release that kept no record of names"])
@pytest.mark.parametrize("by_admin", [False, True])
def test_nothing_in_the_database_holds_them(club, browser, admin_client, ann, bo, cy, code_of, stored_by, by_admin):
    zelda, phone = club.mailbox("Zelda").arrive(), club.phone("Zelda", "+12125550177")
    phone.send(code_of(zelda))
    zelda.send("STATUS", sender=ALIAS)
    zelda.send("YES")
    zelda.send("RULES", sender=ALIAS, fresh=True)

    first = club.lobby(ann, bo)
    ann.send("INVITE Zelda@Example.org")
    ann.send(f"INVITE {ALIAS}")
    zelda.send("JOIN KRTZM Quillon")
    ann.send("INVITE stranger@example.org")
    ann.send("kick quillon")
    zelda.send("STATUS", replying_to=bo.inbox[-1])
    lobby_left = club.lobby(club.mailbox("Di"))
    join_and_leave_by_page(lobby_left, zelda.player)

    club.game(cy, zelda, bo)
    zelda.send("PLMNW SAY my secret marmalade")
    cy.send("SAY ring her on (212) 555-0177")
    names.rename(zelda.player, "Xanthe", letters := Letters(zelda.player))
    letters.send()
    names.rename(zelda.player, "Zelda", letters := Letters(zelda.player))
    letters.send()
    bo.send("mute zelda", fresh=True)
    bo.send("YES")
    cy.send("MUTE Zelda")
    cy.send("RESIGN")
    zelda.send("PLMNW RESIGN")
    bo.send("STATS")
    zelda.send("PLMNW REMATCH")
    club.provider.refusing["email"] = Verdict.RETRY
    bo.send("JOIN VXZQJ")
    secrets = ("Zelda", "Quillon", "Xanthe", "marmalade", ALIAS, "555-0177", "5550177")
    assert all(rows_holding(secret) for secret in secrets)
    if stored_by != "this release":
        KnownAs.objects.all().delete()

    if by_admin:
        admin_client.post(f"/admin/games/player/{zelda.player.pk}/delete/", {"post": "yes"})
    else:
        browser.sign_in(phone).post("/me/delete/", {"sure": "on"})
    assert rows_holding(*secrets) == []
    heard = len(club.provider.sent)
    club.provider.refusing.clear()
    club.wait(hours=1)
    later = " ".join(message.text for message in club.provider.sent[heard:])
    assert "You are in at VXZQJ: Former player and Bo." in later
    exports = json.dumps([export(each.player) for each in (ann, bo, cy)], default=str)
    assert not [secret for secret in secrets if secret in later + exports]
    assert "Former player is gone from the table." in " ".join(bodies(ann))
    assert typed(ann)[-4:] == ["INVITE [erased]"] * 2 + ["INVITE stranger@example.org", "KICK Former player"]
    assert Remark.objects.get().text == "ring her on [erased]"
    assert Message.objects.filter(text__contains="Former player sat down").exists()
    assert Device.objects.filter(address=ann.address).exists()
    assert [seat.name for seat in first.table.seats.order_by("position")] == ["Ann", "Bo"]


def test_a_rematch_that_waited_for_them_forgets_them(club, browser, ann, bo):
    zelda = club.phone("Zelda")
    club.game(ann, bo, zelda, options="1 strike").play_out()
    for person, message in ((ann, "REMATCH"), (bo, "REMATCH"), (ann, "REMATCH"), (ann, "STATUS")):
        assert "Zelda" in person.send(message)
    ann.send("INVITE stranger@example.org")
    browser.sign_in(zelda).post("/me/delete/", {"sure": "on"})
    assert rows_holding("Zelda") == []


def test_a_name_used_only_on_pages_is_found(club, ann, bo):
    game = club.lobby(ann)
    player = bo.player
    join_and_leave_by_page(game, player)
    names.rename(player, "Xanthe", Letters(player))
    join_and_leave_by_page(game, player)
    names.rename(player, "Quillon", Letters(player))
    assert rows_holding("Xanthe")
    delete_account(player)
    assert rows_holding("Xanthe", "Bo sat", '"Bo"', "'Bo'") == []


@pytest.mark.parametrize("name", ["Zelda", "ROLL", "53"])
def test_a_prompt_held_overnight_goes_out_and_starts_the_clock(club, ann, cy, name):
    leaver = club.mailbox("Zelda").arrive()
    game = club.game(leaver, ann, cy)
    ann.send("QUIET 21:00-08:00")
    club.go_down(hours=14)
    leaver.send(f"NAME {name}")
    leaver.send("SAY marmalade")
    leaver.send("53")
    assert OutboundMessage.objects.filter(contact__address=ann.address, status="postponed").exists()
    heard = len(ann.inbox)
    delete_account(leaver.player)
    club.wait(hours=10)
    morning = " ".join(message.text for message in ann.inbox[heard:])
    assert "Former player" in morning
    assert "Your turn" in morning
    assert game.mover is ann
    assert game.table.clock_since
    assert rows_holding("Zelda", "marmalade") == []


def test_a_namesake_keeps_everything(club, ann, cy):
    leaver, namesake = club.mailbox("Zelda").arrive(), club.phone("Zelda")
    club.game(cy, namesake)
    namesake.send("SAY hello")
    cy.send("MUTE Zelda")
    before = bodies(cy), typed(cy), bodies(namesake)
    club.game(ann, leaver, cy)
    delete_account(leaver.player)
    assert set(before[0]) <= set(bodies(cy))
    assert (typed(cy)[: len(before[1])], sorted(bodies(namesake))) == (before[1], sorted(before[2]))
    assert "Zelda" not in " ".join({*bodies(ann), *bodies(cy)} - {*before[0]})


def test_a_name_inside_other_words_is_left_there(club):
    leaver, bob, second = club.phone("Ed"), club.phone("Eddy"), club.phone("Ed")
    club.lobby(leaver, bob, second)
    bob.send("STATUS")
    bob.send("SAY Edam, Ed?")
    delete_account(leaver.player)
    assert "At KRTZM: Former player, Eddy and Ed 2." in " ".join(bodies(bob))
    assert Remark.objects.get().text == "Edam, Ed?"


@pytest.mark.parametrize("name", ["ROLL", "53"])
def test_a_name_that_is_a_move_changes_nobodys_moves(club, ann, cy, name):
    leaver = club.phone(name)
    club.game(ann, cy)
    ann.send("53")
    cy.send("ROLL")
    elsewhere = set(bodies(cy))
    club.game(cy, leaver, ann)
    cy.send("BDFGH 53")
    before, sent = typed(ann) + typed(cy), set(bodies(cy))
    assert leaver.player.name == name
    delete_account(leaver.player)
    assert typed(ann) + typed(cy) == before
    assert elsewhere <= set(bodies(cy)) <= sent | {""}
    assert f"{name} sat down" not in " ".join(bodies(cy))


@pytest.mark.django_db(transaction=True)
def test_the_admin_searches_outside_any_transaction(club, admin_client, ann, monkeypatch):
    in_transaction = []

    def watch(module, step):
        real = getattr(module, step)
        monkeypatch.setattr(module, step, lambda whom: in_transaction.append(connection.in_atomic_block) or real(whom))

    watch(traces, "find")
    watch(erasing, "erase")
    admin_client.post(f"/admin/games/player/{ann.player.pk}/delete/", {"post": "yes"})
    assert in_transaction == [False] * 3


@pytest.mark.django_db(transaction=True)
def test_names_on_stored_seats_are_recorded_by_the_upgrade(club, ann, bo):
    club.lobby(ann, bo)
    ann.send("BOT")
    call_command("migrate", "accounts", "0001", verbosity=0)
    call_command("migrate", verbosity=0)  # Every app, since going back undid whatever depends on that step.
    assert set(KnownAs.objects.values_list("player", "name")) == {(ann.player.pk, "Ann"), (bo.player.pk, "Bo")}
