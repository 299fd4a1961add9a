"""From is not proof, and a reply answers one prompt."""

import pytest

from games.models import Player, Table

ALIAS = "b.o@work.example.com"


@pytest.fixture
def bo(club):
    return club.mailbox("Bo")


@pytest.fixture
def game(club, bo):
    return club.game(bo, club.phone("Ann"))


def test_a_command_to_the_public_address_waits_for_yes(bo):
    assert "reply YES" in bo.send("NEW", fresh=True)
    assert not Table.objects.exists()
    assert "JOIN KRTZM" in bo.send("Yes please")
    assert Table.objects.count() == 1


def test_a_command_may_be_in_the_subject(bo):
    assert "asked for: PRACTICE" in bo.send("", fresh=True, subject="practice")


def test_yes_counts_only_as_a_reply_to_the_question(bo):
    bo.send("NEW", fresh=True)
    bo.send("YES", fresh=True)
    assert not Table.objects.exists()


def test_a_strangers_hello_gets_a_welcome_that_can_be_replied_to(bo):
    assert "Welcome" in bo.send("hello there", fresh=True)
    assert not Player.objects.exists()
    assert "Your turn" in bo.send("PRACTICE")


def test_a_forged_resignation_changes_nothing(game, bo):
    bo.send("RESIGN", fresh=True)
    bo.send("NO")
    assert game.table.is_playing


def test_a_move_with_no_token_gets_the_prompt(game, bo):
    assert "Your turn" in bo.send("41", fresh=True)
    assert game.state.claim is None
    bo.send("41")
    assert str(game.state.claim) == "4-1"


def test_a_reply_to_an_earlier_turn_gets_the_prompt(game, bo):
    old = bo.inbox[-1]
    bo.send("41")
    game.mover.send("ROLL 42")
    assert "Your turn" in bo.send("CALL", replying_to=old)
    assert game.strikes == [0, 0]
    assert "STATUS" not in bo.send("NAME Bob", replying_to=old)
    assert bo.player.name == "Bob"


@pytest.mark.parametrize("first", ["gibberish", "CALL", "STATUS", "SAY hello", "ZONE Tokyo"])
def test_any_mail_of_this_turn_can_be_answered_with_a_move(game, bo, first):
    bo.send(first)
    bo.send("41")
    assert str(game.state.claim) == "4-1"


@pytest.mark.parametrize("confirming_from", [None, ALIAS])
def test_an_alias_is_asked_about_once_and_then_plays(game, bo, confirming_from):
    prompt = bo.inbox[-1]
    assert "Is this you?" in bo.send("41", sender=ALIAS)
    assert bo.send("41", sender=ALIAS, replying_to=prompt) == ""
    assert game.state.claim is None
    bo.send("YES", sender=confirming_from)
    assert str(game.state.claim) == "4-1"
    game.mover.send("ROLL 42")
    bo.send("CALL", sender=ALIAS)
    assert sum(game.strikes) == 1


def test_whoever_was_forwarded_a_prompt_cannot_confirm_themselves(club, game, bo):
    prompt = bo.inbox[-1]
    for text in ("41", "YES"):
        bo.send(text, sender=ALIAS, replying_to=prompt)
    assert game.state.claim is None
    assert not any(message.envelope.to == ALIAS for message in club.provider.sent)


def test_stop_ends_email_at_once_and_start_brings_it_back(game, bo):
    assert bo.send("unsubscribe") == ""
    assert bo.send("STATUS") == ""
    assert "reply YES" in bo.send("START", fresh=True)
    assert "Your turn" in bo.send("YES")


@pytest.mark.parametrize("how", [{"fresh": True}, {"sender": ALIAS}])
def test_a_stop_that_may_not_be_theirs_says_how_to_undo_it(game, bo, how):
    assert "reply START" in bo.send("STOP", **how)
    assert bo.send("STOP", **how) == ""


def test_a_tables_mail_is_one_thread(game, bo):
    start = len(bo.inbox) - 2
    game.play_out()
    mail = [message.envelope for message in bo.inbox[start:]]
    assert len({(envelope.subject, envelope.headers["References"].split()[0]) for envelope in mail}) == 1
