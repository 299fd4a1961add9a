"""From is not proof, and a reply answers one prompt."""

import re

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
    assert "We have done nothing" in bo.send("NO")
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


@pytest.mark.parametrize(
    "words", ["SAY Pay at evil.example", "NAME evil", "JOIN KRTZM evil", "KICK evil", "INVITE evil@example.net"]
)
def test_a_forgers_words_are_never_repeated(club, bo, words):
    assert f"asked for: {words.split()[0]}" in bo.send(words, fresh=True)
    assert "evil" not in bo.inbox[-1].envelope.text + bo.inbox[-1].envelope.html


@pytest.mark.parametrize("words", ["NEW", "hello", "41"])
def test_forged_mail_reaches_one_mailbox_seldom_whatever_its_tags(club, bo, words):
    for hour in range(20):
        bo.send(words, fresh=True, sender=f"b.o+{hour}@example.org")
        club.wait(hours=1)
    assert len(club.provider.sent) == 3


def test_someone_who_answers_our_questions_can_go_on_writing_to_the_public_address(bo):
    for _ in range(5):
        assert "reply YES" in bo.send("NAME Bo", fresh=True)
        assert "Your name is now Bo" in bo.send("YES")


def test_a_newcomer_who_first_asks_for_help_can_still_join(club, bo):
    lobby = club.lobby(club.phone("Ann"))
    answers = [bo.send(words, fresh=True) for words in ("hi", "rules", "help")]
    assert "Two dice" in answers[1]
    assert all("reply to this email" in answer for answer in answers)
    bo.send("JOIN KRTZM Bo", fresh=True)
    bo.send("YES")
    assert lobby.table.seats.count() == 2


def test_the_hosts_own_email_is_not_offered_for_forwarding_and_holds_no_unsubscribe_link(club, bo):
    bo.arrive().send("NEW")
    envelope = bo.inbox[-2].envelope
    assert "Keep this email to yourself" in envelope.text
    assert "/unsubscribe/" not in envelope.text + envelope.html
    assert "/unsubscribe/" in envelope.headers["List-Unsubscribe"]


@pytest.mark.parametrize("words", ["STOP", "RESIGN", "JOIN KRTZM Cy"])
@pytest.mark.parametrize("is_status", [False, True])
def test_a_friend_who_replies_to_a_lobbys_forwarded_mail_speaks_for_themselves(club, bo, words, is_status):
    lobby, cy = club.lobby(bo), club.mailbox("Cy")
    if is_status:
        bo.send("STATUS")
    assert bo.send(words, sender=cy.address) == ""
    cy.send("YES")
    assert bo.player.preferred_contact.is_reachable
    assert [seat.name for seat in lobby.table.seats.order_by("position")] == ["Bo", "Cy"][: 1 + ("JOIN" in words)]


@pytest.mark.parametrize("sender", [None, ALIAS])
def test_a_reply_address_alone_cannot_join_accounts(club, game, bo, sender):
    friend, old_mail = club.phone("Cy"), bo.inbox[-1]
    code = re.search(r"CONNECT \d+", friend.send("CONNECT"))[0]
    bo.send(code, sender=sender)
    if sender:
        bo.send("YES")  # To the alias, which is not yet a yes to joining.
    assert "will see your dice" in bo.last
    question = bo.inbox[-1]
    bo.send("YES", replying_to=old_mail)
    assert friend.player != bo.player
    assert "Joined" in bo.send("YES", replying_to=question)
    assert friend.player == bo.player


def test_the_unsubscribe_link_of_someone_in_a_game_tells_them_how_to_return(club, game, bo, client):
    link = re.search(r"/unsubscribe/\w+/", bo.inbox[-1].envelope.text)[0]
    before = len(bo.inbox)
    for press in ({"page": "1"}, {"resume": "1"}, {"page": "1"}):
        client.post(link, press)
        club.work()
    assert ["reply START" in message.text for message in bo.inbox[before:]] == [True]


def test_a_mail_programs_own_unsubscribe_button_gets_no_further_mail(club, game, bo, client):
    link = re.search(r"/unsubscribe/\w+/", bo.inbox[-1].envelope.text)[0]
    before = len(bo.inbox)
    client.post(link, {"List-Unsubscribe": "One-Click"})
    club.work()
    assert (len(bo.inbox), bo.player.preferred_contact.is_reachable) == (before, False)


@pytest.mark.parametrize("fresh", [False, True])
@pytest.mark.parametrize(
    ("obstacle", "cause"), [("sealed", "S/MIME"), ("winmail", "Rich Text"), ("damaged", "damaged")]
)
def test_mail_that_cannot_be_opened_is_told_why(game, bo, obstacle, cause, fresh):
    assert cause in bo.send("", obstacle=obstacle, fresh=fresh)
    bo.send("41")
    assert str(game.state.claim) == "4-1"
