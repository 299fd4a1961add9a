import re
from datetime import time

import pytest

from games.accounts import connecting, deleting
from games.models import Player
from games.models.accounts import every_seat_of
from games.services.people import locks


def test_a_new_phone_joins_with_the_code_from_the_page(club, browser, bo):
    code = re.search(r"CONNECT \d{8}", browser.sign_in(bo).post("/me/connect/", follow=True).text)[0]
    phone = club.phone("Bo")
    answer = phone.send(code)
    assert "Joined: this and b***@example.org" in answer
    assert "STOP opts out" in answer
    assert "Welcome to MiA!" not in answer
    assert f"***{phone.address[-4:]} sent your CONNECT code" in bo.last
    assert phone.player == bo.player == Player.objects.get()


def test_a_fresh_mailbox_must_confirm_before_it_joins(club, ann, code_of):
    mailbox = club.mailbox("Ann")
    mailbox.send(code_of(ann))
    assert len(ann.player.contacts()) == 1
    assert "Joined" in mailbox.send("YES")
    assert mailbox.player == ann.player


def test_games_mutes_settings_and_sign_ins_all_survive(club, browser, ann, bo, cy, code_of, win):
    finished, running, lobby = win(bo, cy), club.game(bo, cy), club.lobby(bo)
    for setting in ("ZONE Tokyo", "QUIET 1am-6am", "FOLLOW all", "MUTE Cy"):
        bo.send(setting)
    cy.send("MUTE Bo")
    browser.sign_in(bo)
    assert "Joined" in bo.connect(code_of(ann))

    player = ann.player
    assert {seat.table_id for seat in player.seats.all()} == {finished.table_id, running.table_id, lobby.table_id}
    assert (player.name, player.zone, player.quiet_from, player.follow) == ("Ann", "Asia/Tokyo", time(1), "all")
    assert list(player.muted.all()) == list(player.muted_by.all()) == [cy.player]
    assert lobby.table.host == player
    assert browser.get("/me/").context["player"].name == player.name
    ann.send(f"{running.table.code} 65")
    assert str(running.state.claim) == "6-5"


def test_the_clock_of_a_running_turn_follows_the_joined_nights(club, ann, bo, cy, code_of):
    game = club.game(bo, cy)
    ann.send("QUIET 11am-10pm")
    due = game.table.due_at
    bo.connect(code_of(ann))
    assert game.table.due_at > due


def test_two_seats_at_an_unfinished_table_are_refused(club, ann, bo, code_of):
    club.game(ann, bo)
    assert "Both accounts have a seat at KRTZM" in bo.connect(code_of(ann))
    assert ann.player != bo.player


def test_of_two_seats_at_a_finished_table_the_winning_one_counts(browser, ann, bo, code_of, win):
    game = win(bo, ann)
    bo.connect(code_of(ann))
    assert ann.player.seats.get().name == "Bo"
    assert [seat.name for seat in every_seat_of(ann.player)] == ["Bo", "Ann"]
    browser.sign_in(ann).post("/me/delete/", {"sure": "on"})
    assert set(game.table.seats.values_list("name", flat=True)) == {"Former player", "Former player 2"}


def test_joining_does_not_lift_a_ban(club, ann, bo, cy, code_of):
    club.lobby(cy, bo)
    cy.send("KICK Bo")
    bo.connect(code_of(ann))
    assert "closed KRTZM to you" in ann.send("JOIN KRTZM")


def test_a_code_works_once_briefly_and_only_from_elsewhere(club, ann, bo, cy, code_of):
    replaced, late = code_of(ann), code_of(ann)
    assert "wrong, used" in bo.connect(replaced)
    club.wait(minutes=15)
    assert "wrong, used" in bo.connect(late)
    code = code_of(ann)
    assert "this account's own" in ann.send(code)
    assert "Joined" in bo.connect(code)
    assert "wrong, used" in cy.send(code)


def test_after_five_guesses_even_the_right_code_waits(ann, cy, code_of):
    for guess in range(5):
        cy.send(f"CONNECT 0000000{guess}")
    assert "Too many tries" in cy.send(code_of(ann))
    assert cy.player != ann.player


def test_guesses_are_limited_across_senders(monkeypatch, ann, bo, cy, code_of):
    monkeypatch.setattr(connecting, "EVERYONES_GUESSES_AN_HOUR", 1)
    bo.connect("CONNECT 00000000")
    assert "Too many tries" in cy.send(code_of(ann))


def test_of_two_practice_games_one_goes_on(ann, bo, code_of):
    for person in (ann, bo):
        person.send("PRACTICE")
    bo.connect(code_of(ann))
    assert [seat.name for seat in ann.player.seats.filter(active=True)] == ["Ann"]


@pytest.mark.parametrize(
    ("path", "form"),
    [
        ("/me/", {"strikes": 3}),
        ("/me/settings/", {"section": "name", "name": "Cyrus"}),
        ("/me/connect/", {}),
        ("/me/delete/", {"sure": "on"}),
        ("/t/{slug}/", {"do": "join"}),
    ],
)
def test_a_form_posted_during_ones_own_connect_says_to_try_again(
    club, browser, ann, bo, cy, code_of, monkeypatch, path, form
):
    lobby, code, lock_contacts = club.lobby(bo), code_of(ann), locks.lock_contacts
    browser.sign_in(cy)

    def lock_after_the_merge(player):
        contacts = lock_contacts(player)
        cy.send(code)
        return contacts

    for module in (locks, deleting):
        monkeypatch.setattr(module, "lock_contacts", lock_after_the_merge)
    assert "changed at that very moment" in browser.post(path.format(slug=lobby.table.slug), form, follow=True).text


def test_the_names_of_both_accounts_are_remembered_for_deletion(browser, ann, cy, code_of):
    cy.send("NEW")
    cy.send("RESIGN")
    cy.send(code_of(ann))
    assert browser.sign_in(ann).get("/me/export.json").json()["names"] == ["Cy"]


def test_a_nameless_seat_takes_the_joined_accounts_name(club, ann, cy, code_of):
    lobby, phone = club.lobby(cy), club.phone("Ann's other")
    phone.send("JOIN KRTZM")
    phone.send(code_of(ann))
    assert lobby.table.seats.get(position=1).name == "Ann"
