"""Nobody can make us send without limit, by message or from a page."""

import re

import pytest

from games import letters
from tests.support.table_visits import Visitor


@pytest.fixture
def ann(club):
    return club.phone("Ann").arrive()


@pytest.fixture
def bo(club):
    return club.mailbox("Bo").arrive()


def come_and_go_on_the_page(lobby, guest):
    visitor = Visitor(lobby, guest)
    visitor.do("join")
    visitor.do("leave", status="lobby")


def come_and_go_by_message(lobby, guest):
    guest.send(f"JOIN {lobby.table.code}")
    guest.send(f"{lobby.table.code} RESIGN")


@pytest.mark.parametrize("come_and_go", [come_and_go_on_the_page, come_and_go_by_message])
def test_a_guest_who_comes_and_goes_sends_the_host_few_texts_and_she_is_told_so(club, ann, bo, come_and_go):
    lobby = club.lobby(ann)
    before, texts = len(ann.inbox), []
    for _ in range(5):
        for _ in range(4):
            come_and_go(lobby, bo)
        club.wait(hours=1)
        texts.append(len(ann.inbox) - before)
    assert texts == [6, 10, 14, 18, 18]
    assert "STATUS shows" in ann.inbox[before + 5].text


def test_a_guest_past_the_bound_still_begins_and_plays_a_game(club, ann, bo):
    lobby = club.lobby(ann)
    for _ in range(4):
        come_and_go_by_message(lobby, bo)
    bo.send("JOIN KRTZM")
    ann.send("BEGIN")
    lobby.play_out()
    assert "win" in ann.last


def test_one_person_has_one_bound_across_all_readers(club, bo, monkeypatch):
    monkeypatch.setattr(letters, "TO_EVERYONE", (3, letters.TO_EVERYONE[1]))
    hosts = [club.phone(name) for name in ("Ann", "Cy", "Di")]
    for lobby in [club.lobby(host) for host in hosts]:
        come_and_go_by_message(lobby, bo)
    assert sum("Bo " in message.text for host in hosts for message in host.inbox) == 3


def test_unsubscribing_again_and_again_does_not_flood_ones_own_phone(club, ann, bo, client):
    club.lobby(bo)
    link = re.search(r"/unsubscribe/\w+/", bo.inbox[0].envelope.text)[0]
    ann.connect(re.search(r"CONNECT \d+", bo.send("CONNECT"))[0])
    before = len(ann.inbox)
    for press in ({}, {"resume": "1"}) * 10:
        client.post(link, press)
    club.work()
    assert len(ann.inbox) - before == 3


def test_presses_that_make_us_write_count_as_messages(club, ann, bo, settings):
    visitor = Visitor(club.lobby(ann), bo)
    club.wait(minutes=1)
    settings.MIA_MESSAGES_PER_MINUTE = 2
    visitor.do("join")
    visitor.do("leave", status="lobby")
    assert "in a minute" in visitor.do("join").text
    assert not bo.player.seats.exists()
