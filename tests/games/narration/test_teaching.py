"""What a newcomer is told along the way."""

import pytest

from notifications.models import Contact

LESSON = 'ROLL means "I believe it".'


def test_roll_is_explained_in_the_first_rounds_of_a_first_game(club):
    ann, bo = club.phone("Ann"), club.mailbox("Bo")
    game, taught = club.game(ann, bo), []
    while game.table.is_playing:
        game.mover.send("31")
        taught.append(LESSON in game.mover.last)
        game.mover.send("CALL")
    assert taught[:3] == [True] * 3
    assert not any(taught[3:])
    club.game(bo, ann, cy := club.phone("Cy"))
    bo.send("31")
    assert LESSON not in ann.last
    ann.send("ROLL 32")
    assert LESSON in cy.last


def test_the_opening_says_who_is_next_and_that_there_is_nothing_to_do(club):
    ann, bo, cy = map(club.phone, ("Ann", "Bo", "Cy"))
    club.game(ann, bo, cy)
    assert "Ann opens, then you. Nothing to do yet" in bo.last
    assert "Ann opens, then Bo. Nothing to do yet" in cy.last
    assert "Nothing to do" not in ann.send("41")


@pytest.mark.parametrize(
    ("dice", "verdict"),
    [
        ("4-1", "Good call by Bo: Ann's 5-3 was 4-1. Strike 1 for Ann."),
        ("5-3", "Bad call by Bo: Ann's 5-3 was true. Strike 1 for Bo."),
        ("6-1", "Bad call by Bo: Ann's 5-3 was 6-1, even higher. Strike 1 for Bo."),
    ],
)
def test_a_call_says_who_was_right(club, dice, verdict):
    ann, bo, cy = club.phone("Ann"), club.phone("Bo"), club.mailbox("Cy")
    club.load_dice(dice)
    club.game(ann, bo, cy)
    ann.send("53")
    bo.send("CALL")
    assert verdict in cy.last


def test_going_out_on_timeouts_says_so(club):
    ann, bo = club.phone("Ann"), club.mailbox("Bo")
    game = club.game(ann, bo, options="1h")
    while game.table.is_playing:
        if game.mover is ann:
            club.wait(minutes=61)
        else:
            bo.send("31")
    assert "You are out: two timeouts in a row." in ann.last
    assert "Ann is out: two timeouts in a row." in bo.last


def test_a_dice_email_says_what_to_do_before_its_padding(club):
    club.load_dice("5-3")
    club.game(ann := club.mailbox("Ann"), club.phone("Bo"))
    places = [ann.last.index(words) for words in ("Reply with a claim by", "Your dice are below", "You rolled 5-3")]
    assert places == sorted(places)


def test_by_text_the_first_answer_to_new_is_all_for_the_friend(club):
    ann = club.phone("Ann").arrive()
    ann.send("NEW")
    invitation, own = (message.text for message in ann.inbox[-2:])
    assert invitation.startswith("Ann has a seat for you")
    assert "JOIN KRTZM" in invitation
    assert ("BEGIN" in invitation, "BEGIN" in own) == (False, True)


def test_the_email_to_forward_gives_no_power_over_the_host(club, settings):
    ann = club.mailbox("Ann").arrive()
    ann.send("NEW")
    own, invitation = ann.inbox[-2:]
    assert all(words in own.text for words in ("JOIN KRTZM", "/t/", "BEGIN"))
    assert invitation.text.startswith("Ann has a seat for you")
    assert invitation.envelope.reply_to == settings.MIA_EMAIL_ADDRESS
    assert "body=JOIN%20KRTZM" in invitation.envelope.html
    contact = Contact.objects.get(address=ann.address)
    keys = [contact.unsubscribe_key, *contact.reply_tokens.values_list("token", flat=True)]
    assert not any(key in repr(invitation.envelope) for key in keys)
