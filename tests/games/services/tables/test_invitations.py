import re
from functools import partial

import pytest

from games.accounts.deleting import delete_account
from games.letters import Letters
from games.services.people import players
from games.services.refused import Refused
from games.services.sitting import Sitting
from games.services.tables import invitations, rematch
from notifications.models import Contact, OutboundMessage
from tests.support.table_visits import Visitor


@pytest.fixture
def ann(club):
    return club.phone("Ann")


@pytest.fixture
def bo(club):
    return club.mailbox("Bo")


def test_a_reply_to_an_invitation_seats_the_friend_at_once(club, ann, bo):
    game = club.lobby(ann)
    assert "on its way" in ann.send("INVITE Bo@Example.org")
    assert "Ann has a seat for you" in bo.last
    assert game.table.url in bo.last
    assert "You are in at KRTZM: Ann and Bo" in bo.send("JOIN KRTZM Bo")


def test_an_address_is_invited_to_a_table_once_whoever_asks(club, ann, bo):
    cy = club.phone("Cy")
    club.lobby(ann, cy)
    cy.send("INVITE bo@example.org")
    club.wait(days=2)
    assert "only ask once" in ann.send("INVITE BO@example.org")
    assert len(bo.inbox) == 1


def test_the_answer_does_not_tell_who_has_unsubscribed(club, ann, bo):
    bo.arrive().send("STOP")
    heard = len(bo.inbox)
    club.lobby(ann)
    for _ in range(2):
        assert ann.send("INVITE bo@example.org") == ann.send("INVITE cy@example.org").replace("cy@", "bo@")
    assert len(bo.inbox) == heard


def test_a_sender_runs_out_and_a_refused_address_can_be_invited_tomorrow(club, ann, bo):
    club.lobby(ann)
    for number in range(invitations.FROM_A_PLAYER_A_DAY):
        assert "on its way" in ann.send(f"INVITE friend{number}@example.org")
    assert "all the invitations" in ann.send("INVITE bo@example.org")
    club.wait(days=1)
    ann.send("INVITE bo@example.org")
    assert len(bo.inbox) == 1


def test_a_mailbox_runs_out_under_any_tag_or_dots(club, ann):
    club.lobby(ann)
    answers = [ann.send(f"INVITE {local}@example.org") for local in ("bob", "bob+1", "b.ob", "bo.b+2")]
    assert ["on its way" in answer for answer in answers] == [True, True, True, False]


def test_we_never_invite_ourselves(club, ann, settings):
    club.lobby(ann)
    assert "not an email address" in ann.send(f"INVITE {settings.MIA_EMAIL_ADDRESS.replace('@', '+x@')}")


def test_it_takes_a_lobby_an_address_and_email(club, ann, bo, settings):
    assert "needs a table" in ann.arrive().send("INVITE bo@example.org")
    club.lobby(ann)
    assert "not an email address" in ann.send("INVITE bo@exa_mple..org")
    settings.MIA_SENDERS = {"sms": settings.MIA_SENDERS["sms"]}
    assert "cannot send email" in ann.send("INVITE bo@example.org")
    assert not bo.inbox


def test_the_lobbys_page_invites_too(club, ann, bo):
    assert "on its way" in Visitor(club.lobby(ann), ann).do("invite", email=" bo@example.org ").text
    club.work()
    assert "JOIN KRTZM" in bo.last


def as_message(club, person, act):
    """Call a service as the conversation would, and return what the person is sent."""
    contact, before = Contact.objects.get(address=person.address), len(person.inbox)
    letters = Letters(players.owner_of(contact), contact)
    act(contact, letters)
    letters.send()
    club.work()
    return [message.text for message in person.inbox[before:]]


def invite_all(club, game, host, *typed):
    sitting = Sitting.of(game.table)
    seat = sitting.seat_of(host.player)
    return as_message(club, host, lambda _, letters: invitations.invite_all(sitting, seat, list(typed), letters))


def decline(club, game, friend):
    return as_message(club, friend, partial(invitations.decline, Sitting.of(game.table)))


def decline_rematch(club, game, person):
    return as_message(club, person, lambda _, letters: rematch.decline(Sitting.of(game.table), person.player, letters))


def test_one_answer_accounts_for_every_address(club, ann, bo, monkeypatch):
    monkeypatch.setattr(invitations, "FROM_A_PLAYER_A_DAY", 3)
    game = club.lobby(ann)
    ann.send("INVITE al@example.org")
    typed = "cy@example.org", "Bo@example.org", "bo@example.org", "Your turn", "al@example.org", "di@example.org"
    assert invite_all(club, game, ann, *typed) == [
        "If they take our mail, invitations to KRTZM are on their way to cy@example.org and bo@example.org. "
        'Already invited, and we only ask once: al@example.org. Not an email address: "your turn". '
        "Over today's limit: di@example.org. Pass on JOIN KRTZM yourself."
    ]
    assert len(bo.inbox) == 1
    invited = [
        each.address for each in Contact.objects.order_by("address") if invitations.was_invited(game.table, each)
    ]
    assert invited == ["al@example.org", "bo@example.org", "cy@example.org"]


def test_a_list_that_is_too_long_invites_nobody(club, ann, bo):
    with pytest.raises(Refused, match="too_many_at_once"):
        invite_all(club, club.lobby(ann), ann, *["bo@example.org"] * 21)


def test_a_phone_number_gets_the_host_words_to_forward_and_is_not_texted(club, ann):
    words, answer = invite_all(club, club.lobby(ann), ann, "(212) 555-0199")
    assert words.startswith("Ann has a seat for you")
    assert "JOIN KRTZM" in words
    assert "forward the invitation in our other message to (212) 555-0199" in answer
    assert {message.envelope.to for message in club.provider.sent} == {ann.address}


def test_the_lobbys_page_takes_several(club, ann, bo):
    page = Visitor(club.lobby(ann), ann).do("invite", email="bo@example.org,cy@example.org +1 212 555 0199; di").text
    assert "on their way to bo@example.org and cy@example.org" in page
    assert "send +1 212 555 0199 this yourself" in page
    assert "Not an email address: &quot;di&quot;" in page


def test_a_no_reaches_the_host_once_and_the_seat_stays_open(club, ann, bo):
    game = club.lobby(ann)
    ann.send("INVITE bo@example.org")
    for _ in range(2):
        assert "Another time" in decline(club, game, bo)[0]
    assert sum("bo@example.org says no thanks" in message.text for message in ann.inbox) == 1
    assert "You are in" in bo.send("JOIN KRTZM Bo")
    with pytest.raises(Refused, match="seated_since"):
        decline(club, game, bo)


def test_the_host_is_not_shown_an_address_that_a_guest_invited(club, ann, bo):
    game = club.lobby(ann, cy := club.phone("Cy"))
    cy.send("INVITE bo@example.org")
    decline(club, game, bo)
    assert ann.last.startswith("A friend of Cy's says no thanks")


def test_a_rematch_stops_waiting_for_a_no_and_starts_when_the_rest_are_in(club, ann, bo):
    cy, di = club.phone("Cy"), club.phone("Di")
    game = club.game(ann, bo, cy, di, options="1 strike")
    game.play_out()
    ann.send("REMATCH")
    assert "reply yes" in bo.last
    assert "reply OK" in cy.last
    for _ in range(2):
        assert "Another time" in decline_rematch(club, game, cy)[0]
    assert sum("Cy will sit this one out. The rematch is waiting for Bo and Di" in each.text for each in ann.inbox) == 1
    assert not rematch.waiting_for(cy.player)
    bo.send("REMATCH")
    decline_rematch(club, game, di)
    assert game.table.rematch.is_playing
    assert ann.last.startswith("Di will sit this one out.")


def test_a_host_whose_only_opponent_declines_is_told_what_is_left(club, ann, bo):
    game = club.game(ann, bo, options="1 strike")
    game.play_out()
    ann.send("REMATCH")
    decline_rematch(club, game, bo)
    assert "Reply BOT" in ann.last
    bo.send("REMATCH")
    assert game.table.rematch.is_playing


def test_deleting_an_account_takes_it_out_of_invitations_and_refusals(club, ann, bo):
    game = club.game(ann, bo, options="1 strike")
    game.play_out()
    ann.send("REMATCH")
    decline_rematch(club, game, bo)
    lobby = club.lobby(ann)
    invite_all(club, lobby, ann, "bo@example.org", "cy@example.org")
    decline(club, lobby, bo)
    delete_account(bo.player)
    stored = str(list(OutboundMessage.objects.values_list("intent", "body")))
    assert all(words in stored for words in ("says no thanks", "sit this one out", "cy@example.org"))
    assert not re.search(r"\bBo\b|bo@example", stored)
    assert [each.contact.address for each in lobby.table.invitations.all()] == ["cy@example.org"]
