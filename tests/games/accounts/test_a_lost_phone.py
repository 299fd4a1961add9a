import json
import re

import pytest
from django.core.serializers.json import DjangoJSONEncoder

from games.accounts import deleting
from games.accounts.export import export
from games.letters import Letters
from games.models import SeatRequest
from notifications.sending import Verdict
from tests.support.table_visits import Visitor


@pytest.fixture
def bo(club):
    return club.phone("Bo").arrive()


@pytest.fixture
def new(club, ann, bo, cy):
    return club.phone("New")


@pytest.fixture
def game(club, ann, bo, cy):
    """Bo is to roll or call, and has two days for it. He would roll 3-2, which no claim in these tests is."""
    club.load_dice("5-3", "3-2")
    game = club.game(ann, bo, cy, options="48h")
    ann.send("53")
    return game


@pytest.fixture
def mailbox(club, bo, code_of):
    mailbox = club.mailbox("Bo")
    mailbox.connect(code_of(bo))
    return mailbox


def holder(game, name="Bo"):
    return game.table.seats.get(name=name).player


def code_in(mailbox):
    return re.search(r"CONNECT \d{8}", mailbox.last)[0]


def vouch_and_wait(club, new, voucher, name="Bo"):
    new.send(f"RECLAIM KRTZM {name}")
    voucher.send(f"ADMIT {name}")
    club.wait(hours=26)


def test_join_under_a_seated_name_suggests_reclaim(game, new):
    assert "RECLAIM KRTZM Bo" in new.send("JOIN KRTZM bo")


def test_the_other_channels_code_moves_the_account_and_cuts_off_the_lost_phone(mailbox, game, ann, bo, new):
    account, told = bo.player, (len(ann.inbox), len(bo.inbox))
    browsers = [Visitor(game, bo), Visitor(game, mailbox)]
    assert all(each.get().context["board"].own_seat for each in browsers)
    assert "sent a code" in new.send("RECLAIM KRTZM Bo")
    assert "Your turn" in new.send(code_in(mailbox))
    assert new.player == mailbox.player == holder(game) == account
    assert (len(ann.inbox), len(bo.inbox)) == told
    assert not any(each.get().context["board"].own_seat for each in browsers)
    assert "3-2" not in bo.send("KRTZM ROLL")
    assert "3-2" in new.send("ROLL")


def test_the_code_works_only_from_the_phone_that_asked(mailbox, game, ann, club, new):
    new.send("RECLAIM KRTZM Bo")
    assert "wrong, used" in club.phone("Other").send(code_in(mailbox))
    assert "wrong, used" in new.send("CONNECT 00000000")
    ann.send("ADMIT Bo")
    club.wait(days=3)
    assert new.player != holder(game)


def test_the_lost_phone_cannot_block_the_code(mailbox, game, bo, new):
    new.send("RECLAIM KRTZM Bo")
    code = code_in(mailbox)
    new.send("RECLAIM KRTZM Bo")
    for message in ("REFUSE", "ROLL", "CONNECT"):
        bo.send(message)
    assert "Welcome back" in new.send(code)


@pytest.mark.parametrize("has_claimed", [False, True])
@pytest.mark.parametrize("road", ["code", "host"])
def test_the_new_phone_never_sees_the_old_dice(request, club, ann, bo, cy, new, road, has_claimed):
    mailbox = request.getfixturevalue("mailbox") if road == "code" else None
    game = request.getfixturevalue("game")
    assert "3-2" in bo.send("ROLL")
    if mailbox:
        assert "3-2" in mailbox.send("STATUS")
    if has_claimed:
        bo.send("61")
    if mailbox:
        new.send("RECLAIM KRTZM Bo")
        new.send(code_in(mailbox))
    else:
        vouch_and_wait(club, new, ann)
    assert holder(game) == new.player
    assert (game.state.claimant, str(game.state.cup)) == (1, "3-2")
    for message in ("STATUS", "TRUTH"):
        new.send(message)
    assert not any("3-2" in message.text for message in new.inbox)
    assert Visitor(game, new).get().context["board"].view.dice is None
    assert "3-2" not in json.dumps(export(new.player), cls=DjangoJSONEncoder)

    club.load_dice("4-1", "4-2", "4-3")
    for person in (cy, ann):
        person.send(f"ROLL {game.state.legal_claims[0].digits}")
    assert "4-3" in new.send("ROLL")
    assert export(new.player)["tables"][0]["you"]["rolls"] == ["4-3"]


def test_the_hosts_word_moves_the_seat_and_nothing_else(club, game, ann, bo, cy, new):
    other = club.lobby(bo)
    bo.send("KRTZM AUTO CALL 66")
    browser = Visitor(other, bo)
    vouch_and_wait(club, new, ann)
    assert holder(game) == new.player != bo.player == holder(other)
    assert [seat.auto_call for seat in new.player.seats.all()] == [""]
    assert browser.get().context["board"].own_seat
    assert "has moved to" in bo.last
    assert "has moved to" in cy.last
    assert "Your turn" in new.last


def test_a_letter_on_its_way_to_the_old_phone_shows_no_new_dice(club, game, ann, bo, new):
    vouch_and_wait(club, new, ann)
    new.send("ROLL")
    seat, before, letters = game.table.seats.get(name="Bo"), len(bo.inbox), Letters()
    letters.to_contact(bo.player.preferred_contact, Letters().to(seat)).prompt(seat)
    letters.send()
    club.wait(hours=12)
    assert len(bo.inbox) == before


def test_the_word_waits_and_everyone_is_told(club, game, ann, bo, cy, new):
    new.send("RECLAIM KRTZM Bo")
    assert all("asks for" in person.last for person in (ann, bo, cy))
    assert "Only the host" in cy.send("ADMIT Bo")
    assert "The seat moves at" in ann.send("ADMIT Bo")
    club.wait(hours=11)
    assert holder(game) == bo.player


def test_time_away_lengthens_the_wait(club, game, ann, bo, new):
    bo.send("AWAY 3 days")
    vouch_and_wait(club, new, ann)
    assert holder(game) == bo.player


@pytest.mark.parametrize("sign_of_life", ["REFUSE", "REFUSE Bo", "ROLL", "CALL"])
def test_the_old_phone_keeps_its_seat_by_objecting_or_moving(club, game, ann, bo, new, sign_of_life):
    new.send("RECLAIM KRTZM Bo")
    ann.send("ADMIT Bo")
    bo.send(sign_of_life)
    assert "stays where it is" in new.last
    club.wait(hours=26)
    ann.send("ADMIT Bo")
    assert holder(game) == bo.player


def miss_a_turn(club, game):
    while not game.state.seats[1].timeouts:
        club.wait(hours=12)


def test_after_a_missed_turn_the_word_counts_at_once(club, game, ann, new):
    miss_a_turn(club, game)
    new.send("RECLAIM KRTZM Bo")
    ann.send("ADMIT Bo")
    assert holder(game) == new.player


def test_an_objection_brings_the_wait_back_for_the_next_asker(club, game, ann, bo, new):
    miss_a_turn(club, game)
    new.send("RECLAIM KRTZM Bo")
    bo.send("REFUSE")
    club.phone("Third").send("RECLAIM KRTZM Bo")
    assert "The seat moves at" in ann.send("ADMIT Bo")


def test_anyone_vouches_for_the_host_who_stays_host(club, game, cy, new):
    vouch_and_wait(club, new, cy, "Ann")
    assert holder(game, "Ann") == game.table.host == new.player


def test_an_asker_who_has_since_joined_a_seated_account_gets_no_second_seat(club, game, ann, bo, new, code_of):
    new.send("RECLAIM KRTZM Bo")
    ann.send("ADMIT Bo")
    new.send(code_of(ann))
    club.wait(hours=26)
    assert holder(game) == bo.player


def test_an_unanswered_request_lapses(club, game, bo, new):
    bo.send("ROLL 61")
    new.send("RECLAIM KRTZM Bo")
    club.wait(hours=100)
    assert "Nobody vouched" in new.last


def test_the_asker_hears_if_the_seat_goes_out_first(club, ann, bo, cy, new):
    club.game(ann, bo, cy, options="1 strike")
    ann.send("53")
    club.wait(hours=1)
    new.send("RECLAIM KRTZM Bo")
    ann.send("ADMIT Bo")
    club.wait(hours=12)
    assert "Bo is out" in new.last


def test_a_prompt_that_the_lost_phone_never_got_reaches_the_new_one_without_its_dice(club, mailbox, game, bo, new):
    new.send("RECLAIM KRTZM Bo")
    code = code_in(mailbox)
    club.provider.refusing["sms"] = Verdict.RETRY
    bo.send("ROLL")
    new.send(code)
    assert "3-2" not in json.dumps(export(new.player), cls=DjangoJSONEncoder)
    club.provider.refusing.clear()
    club.wait(hours=1)
    assert any("a bot made that claim" in message.text for message in new.inbox)
    assert not any("3-2" in message.text for message in (*new.inbox, *bo.inbox))


def test_requests_are_bounded(club, game, ann, new):
    new.send("RECLAIM KRTZM Bo")
    assert "Someone else" in club.phone("Rival").send("RECLAIM KRTZM Bo")
    ann.send("REFUSE Bo")
    assert "had your answer" in new.send("RECLAIM KRTZM Bo")
    for number in range(5):
        assert "We have asked" in club.phone(f"Asker {number}").send("RECLAIM KRTZM Bo")
        ann.send("REFUSE Bo")
    assert "a lot of asking" in club.phone("Last").send("RECLAIM KRTZM Bo")


def test_an_asker_who_deletes_their_account_frees_the_seat_for_another(club, game, new):
    new.send("RECLAIM KRTZM Bo")
    deleting.delete_account(new.player)
    assert not SeatRequest.objects.exists()
    assert "We have asked" in club.phone("Next").send("RECLAIM KRTZM Bo")


@pytest.mark.parametrize(
    ("text", "answer"),
    [("RECLAIM", "the table's code"), ("RECLAIM KRTZM", "Whose seat?"), ("RECLAIM KRTZM Zed", "Whose seat?")],
)
def test_a_request_must_name_a_table_and_a_player(game, new, text, answer):
    assert answer in new.send(text)


def test_someone_on_the_waitlist_may_reclaim(club, game, ann, new, settings):
    settings.MIA_SIGNUP = "waitlist"
    vouch_and_wait(club, new, ann)
    assert "3-2" in new.send("ROLL")


def test_the_host_vouches_on_the_page_and_nobody_else_can(club, game, ann, cy, new):
    miss_a_turn(club, game)
    new.send("RECLAIM KRTZM Bo")
    assert not Visitor(game).find(".reclaim")
    assert not Visitor(game, cy).find(".reclaim button")
    assert "Only the host" in Visitor(game, cy).do("vouch").text
    assert "seat has moved" in Visitor(game, ann).do("vouch").text
    assert holder(game) == new.player


def test_the_player_objects_on_the_page(club, game, bo, new):
    new.send("RECLAIM KRTZM Bo")
    page = Visitor(game, bo)
    assert page.read(".reclaim button") == "Keep my seat"
    page.do("keep_seat")
    club.work()
    assert "objects" in new.last
