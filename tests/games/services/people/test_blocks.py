from datetime import timedelta

import pytest
from django.urls import reverse
from django.utils import timezone

from games.accounts.deleting import delete_account
from games.accounts.export import export
from games.addresses import fingerprint
from games.letters import Letters
from games.models import Block, Player, Table
from games.services.people import blocks, merging


@pytest.fixture
def ann(club):
    return club.mailbox("Ann").arrive()


@pytest.fixture
def bo(club):
    return club.phone("Bo").arrive()


@pytest.fixture
def blocked(club, ann, bo):
    """A finished game, after which Ann has blocked Bo."""
    game = club.game(ann, bo)
    game.play_out()
    assert "Bo is blocked" in ann.send("BLOCK Bo")
    return game


def sign_in(client, person):
    link = next(word for word in person.send("LINK").split() if word.startswith("http"))
    client.post(link)


def test_nothing_of_the_blocked_reaches_the_blocker(blocked, ann, bo):
    before = len(ann.inbox)
    assert "Passed on" in bo.send("SAY hello")
    assert "Ann" in bo.send("REMATCH")
    bo.send(f"INVITE {ann.address} ann+again@example.org")
    assert len(ann.inbox) == before
    assert not any("ann+" in each.envelope.to for each in ann.club.provider.sent)


def test_nothing_of_the_blocker_reaches_the_blocked(blocked, ann, bo):
    before = len(bo.inbox)
    ann.send("SAY hello")
    assert "no rematch" in ann.send("REMATCH")
    assert len(bo.inbox) == before


@pytest.mark.parametrize("keyword", ["JOIN", "WATCH"])
@pytest.mark.parametrize("opening", ["lobby", "game"])
def test_neither_gets_to_the_others_table(club, blocked, ann, bo, keyword, opening):
    hers = getattr(club, opening)(ann, club.phone("Cy")).table.code
    his = getattr(club, opening)(bo, club.phone("Di")).table.code
    assert f"No table {hers} is open" in bo.send(f"{keyword} {hers}")
    assert "Someone you blocked" in ann.send(f"{keyword} {his}")


def test_a_rematch_of_three_goes_ahead_without_the_blocked(club, ann, bo):
    cy = club.phone("Cy")
    club.game(ann, bo, cy).play_out()
    ann.send("BLOCK Bo")
    ann.send("REMATCH")
    assert "another game" not in bo.last
    assert "no rematch" in bo.send("REMATCH")
    cy.send("REMATCH")
    assert Table.objects.latest("pk").is_playing


def test_a_new_name_neither_reaches_a_blocker_nor_escapes_one(club, ann, bo):
    game = club.game(ann, bo)
    bo.send("NAME Rob")
    assert "Rob is blocked" in ann.send("BLOCK Bo")
    bo.send("NAME Ann is a fool")
    assert game.table.seats.get(player=bo.player).name == "Rob"


def test_someone_who_only_invited_you_and_left_can_be_blocked(club, ann, bo):
    club.lobby(bo)
    bo.send(f"INVITE {ann.address}")
    bo.send("RESIGN")
    assert "Bo is blocked" in ann.send("BLOCK Bo")


def test_a_block_outlasts_deletion_and_keeps_no_name_or_address(blocked, ann, bo):
    delete_account(bo.player)
    assert not any(word in str(list(Block.objects.values())) for word in (bo.address[2:], "Bo"))
    bo.arrive()
    assert blocks.are_apart(ann.player, bo.player)
    assert [each["name"] for each in export(ann.player)["blocked"]] == ["Former player"]
    assert export(bo.player)["blocked"] == []


def test_joining_accounts_keeps_a_block(club, blocked, ann, bo):
    cy, di = club.phone("Cy").arrive(), club.phone("Di").arrive()
    merging.merge(cy.player, bo.player, Letters(cy.player))
    merging.merge(di.player, ann.player, Letters(di.player))
    everyone = Player.objects.values_list("pk", flat=True)
    assert blocks.avoided_by(everyone) == {cy.player.pk: {di.player.pk}, di.player.pk: {cy.player.pk}}


def test_the_pages_block_and_unblock(club, client, admin_client, ann, bo):
    game = club.game(ann, bo)
    page, settings = reverse("table", args=[game.table.slug]), reverse("account-settings")
    assert "Block someone" not in client.get(page).text
    sign_in(client, ann)
    assert "Block <bdi>Bo" in client.get(page).text
    client.post(page, {"do": "block", "seat": bo.player.seats.get().pk})
    game.play_out()
    assert "Unblock <bdi>Bo" in client.get(page).text
    assert "Unblock <bdi>Bo" in client.get(settings).text
    assert "Bo" in admin_client.get(reverse("admin:games_block_change", args=[Block.objects.get().pk])).text
    client.post(settings, {"section": "blocks", "unblock": Block.objects.get().pk})
    assert not Block.objects.exists()


def test_a_fingerprint_sees_through_spellings():
    assert fingerprint("A.nn+x@googlemail.com") == fingerprint("ann@gmail.com")
    assert fingerprint("a.nn@example.org") != fingerprint("ann@example.org")
    assert fingerprint("+12125550100") != fingerprint("+12125550101")


def test_strangers_pass_no_contact_details_even_at_a_rematch(club, ann, bo):
    game = club.game(ann, bo)
    assert "Passed on" in bo.send("SAY 212 555 0143")
    Table.objects.update(is_matched=True)
    assert "looks like a phone number" in bo.send("SAY 212 555 0143")
    assert "Among strangers" in bo.send("NAME @bo_99")
    game.play_out()
    bo.send("NAME @bo_99")
    assert "among strangers you are Player 1" in bo.send("REMATCH")
    ann.send("REMATCH")
    assert "looks like a link" in bo.send("SAY bo dot com")
    assert "Passed on" in bo.send("SAY 65 65 66")
    assert not any("bo_99" in each.text for each in ann.inbox)


def test_the_silenced_pass_no_words_until_it_ends(club, ann, bo):
    club.lobby(bo, ann)
    code = club.lobby(club.phone("Cy")).table.code
    Player.objects.filter(pk=bo.player.pk).update(silenced_until=timezone.now() + timedelta(hours=1))
    for words in ("SAY hello", "NAME Rob", "INVITE di@example.org", f"JOIN {code} Rob"):
        assert "the operator has stopped" in bo.send(words)
    club.wait(hours=2)
    assert "Passed on" in bo.send("SAY hello")
