import pytest

from games.services.tables import invitations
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
