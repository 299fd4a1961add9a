"""Which mail is the game's, in an inbox that is also somebody's own."""

import pytest

from notifications import consent, inbox
from notifications.models import Consent, InboundMessage, OutboundMessage
from notifications.outbox import Notice, notify
from notifications.wording import phrase
from tests.notifications.mailbox.letters import bounce, letter
from tests.support.doubles import MAILBOX, deliver_all, fresh

FRIEND = "cy@example.org"


@pytest.fixture
def sent_id(player):
    notify(player, Notice(phrase("consent.subject"), phrase("consent.back")))
    deliver_all()
    return OutboundMessage.objects.get().provider_id


def test_the_owners_mail_is_not_stored_marked_or_moved(fetch, account, player):
    me = account.address
    theirs = [
        letter(me, "Dinner on Friday?", FRIEND, "Hello"),
        letter(me, "Are you coming tonight?", FRIEND, "Practice"),
        letter(me, "Join us at the pub", FRIEND, "New car"),
        letter(me, "Join", FRIEND, ""),
        letter(me, "Stop", FRIEND, ""),
        letter(me, "Call", MAILBOX, ""),
        letter(me, "Yes", MAILBOX, "Re: lunch"),
        letter(me, "Say hi to your mother", MAILBOX, ""),
        letter(me, "NEW", "shop@example.com", "New", List_Id="<offers.example.com>"),
        letter(me.replace("@", "+shopping@"), "NEW", FRIEND),
        letter(me, "PRACTICE", me),
        bounce(me, "<their-own@mia.example.com>", "5.1.1"),
    ]
    account.deliver(*theirs)
    fetch()
    assert not InboundMessage.objects.exists()
    assert account.count("UNSEEN") == account.count("UNDELETED") == len(theirs)


def test_a_plain_command_to_the_bare_address_is_the_games(fetch, account, player):
    me = account.address
    ours = [
        letter(me, "Hi,\n\njoin krtzm Cy", FRIEND, "That game"),
        letter(me, "Looking forward to it", FRIEND, "JOIN KRTZM"),
        letter(me, "", FRIEND, "Practice"),
        letter(me, "Sent from my iPhone", FRIEND, "Practice"),
        letter(me, "NEW 3 strikes", FRIEND, ""),
        letter(me, "CONNECT 1234 5678", FRIEND, ""),
        letter(me, "START", MAILBOX, ""),
    ]
    account.deliver(*ours)
    fetch()
    assert InboundMessage.objects.count() == account.count("SEEN") == len(ours)


def test_a_reply_is_known_by_where_it_was_delivered_or_what_it_answers(fetch, account, reply_address, sent_id):
    account.deliver(letter(FRIEND, "ROLL", Delivered_To=reply_address))
    account.deliver(letter(account.address, "CALL", In_Reply_To=sent_id))
    fetch()
    tokens = dict(InboundMessage.objects.values_list("text", "token"))
    assert tokens == {"ROLL": reply_address.split("+")[1].split("@")[0], "CALL": ""}


def test_a_reply_to_from_brings_the_token_back_and_a_friends_does_not(fetch, account, player, sent_id):
    references = f"<reply.{player.reply_tokens.get().token}@mia.example.com> {sent_id}"
    account.deliver(*(letter(account.address, "CALL", each, References=references) for each in (MAILBOX, FRIEND)))
    fetch()
    assert InboundMessage.objects.values_list("sender", "token").get() == (MAILBOX, player.reply_tokens.get().token)


def test_an_auto_reply_is_dropped_but_an_unsubscribe_button_is_heeded(fetch, account, player, reply_address):
    account.deliver(letter(reply_address, "I am away.", Auto_Submitted="auto-replied"))
    account.deliver(letter(reply_address, "Sent by Mail.", subject="unsubscribe", Auto_Submitted="auto-replied"))
    fetch()
    inbox.process(InboundMessage.objects.get().pk)
    assert fresh(player).consent == Consent.WITHDRAWN


@pytest.mark.parametrize(
    ("report", "status", "channel"),
    [
        ({"status": "5.1.1"}, "failed", Consent.DEAD),
        ({"status": "5.1.1", "returned_as": "message/rfc822"}, "failed", Consent.DEAD),
        ({"status": "5.2.2"}, "retrying", Consent.GIVEN),
        ({"status": "5.7.26"}, "failed", Consent.GIVEN),
        ({"status": "4.4.1", "action": "delayed"}, "accepted", Consent.GIVEN),
    ],
)
def test_only_a_hard_bounce_closes_the_channel(fetch, account, player, sent_id, report, status, channel):
    account.deliver(bounce(account.address, sent_id, **report))
    fetch()
    assert (OutboundMessage.objects.earliest("id").status, fresh(player).consent) == (status, channel)
    assert account.count("SEEN") == 1


def test_a_repeated_or_made_up_bounce_closes_nothing(fetch, account, player, sent_id):
    account.deliver(bounce(account.address, sent_id, "5.1.1"))
    fetch()
    assert consent.restore(player)
    made_up = f"<mia.{'a' * 20}@mia.example.com>"
    account.deliver(bounce(account.address, sent_id, "5.1.1"), bounce(account.address, made_up, "5.1.1"))
    fetch()
    assert fresh(player).consent == Consent.GIVEN
