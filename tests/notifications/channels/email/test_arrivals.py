from dataclasses import replace
from urllib.parse import urlencode

import pytest
from django.db import OperationalError, ProgrammingError

from notifications import inbox
from notifications.channels.email.sizes import LARGEST_MAIL_POST, LARGEST_OTHER_POST
from notifications.models import Alert, InboundMessage
from tests.support.doubles import MAILBOX, raising
from tests.support.stand_ins import webhooks
from tests.support.stand_ins.accounts import GAME_ADDRESS
from tests.support.stand_ins.webhooks import Letter

TOKENED = "play+abc234@mia.example.com"


@pytest.fixture(params=["postmark", "mailgun"])
def provider(request, go_live, recorder):
    go_live(request.param)
    return request.param


@pytest.fixture
def wrap(provider):
    return getattr(webhooks, f"{provider}_mail")


@pytest.fixture
def post(wrap, client):
    """Post a letter, and return everything in the inbox."""

    def post(letter):
        assert wrap(letter).post_with(client) == 200
        return list(InboundMessage.objects.order_by("id"))

    return post


def test_a_reply_is_stored_without_its_quote(post):
    text = f"CALL\n\nOn Mon, 4 May 2026 at 18:54, MiA! <{GAME_ADDRESS}> wrote:\n> You rolled 5-3"
    letter = Letter("Bo@Example.org", text, to=TOKENED)
    [stored] = post(letter)
    assert (stored.sender, stored.text, stored.token) == (MAILBOX, "CALL", "abc234")
    assert stored.header_id == letter.message_id


def test_a_wrong_or_missing_secret_stores_nothing(wrap, client):
    letter = Letter(MAILBOX, "CALL")
    assert wrap(letter, secret="wrong:wrong").post_with(client) == 400
    unsigned = replace(wrap(letter), headers={}, body=wrap(letter).body.replace(b"signature=", b"other="))
    assert unsigned.post_with(client) == 400
    assert not InboundMessage.objects.exists()


@pytest.mark.parametrize("details", [{}, {"message_id": ""}, {"message_id": "", "attachments": (b"photo",)}])
def test_a_retry_is_one_message_even_when_signed_anew(post, details):
    letter = Letter(MAILBOX, "ROLL", **details)
    post(letter)
    assert len(post(letter)) == 1
    assert len(post(Letter(MAILBOX, "ROLL", date="Mon, 04 May 2026 18:54:00 +0000", **details))) == 2


def test_one_sender_cannot_use_up_anothers_message_id(post):
    post(Letter("cy@example.org", "ROLL", message_id="<1@example.org>"))
    assert len(post(Letter(MAILBOX, "ROLL", message_id="<1@example.org>"))) == 2


@pytest.mark.parametrize(
    ("addressing", "token"),
    [
        ({}, ""),
        ({"to": TOKENED.upper()}, "abc234"),
        ({"delivered_to": TOKENED}, "abc234"),
        ({"to": TOKENED, "delivered_to": "forwarded@inbound.example.net"}, "abc234"),
        ({"to": "cy@example.org", "cc": TOKENED}, "abc234"),
        ({"to": "play+abc234@example.net"}, ""),
        ({"to": TOKENED, "cc": "play+xyz567@mia.example.com"}, ""),
    ],
)
def test_the_token_is_found_wherever_we_were_addressed(post, addressing, token):
    assert post(Letter(MAILBOX, "CALL", **addressing))[0].token == token


@pytest.mark.parametrize(
    "letter",
    [
        Letter(MAILBOX, "Back on Monday", to=TOKENED, headers={"Auto-Submitted": "auto-replied"}),
        Letter(MAILBOX, "CALL", to=TOKENED, return_path=""),
        Letter(MAILBOX, "CALL", headers={"X-MiA-Mail": "1"}),
        Letter(GAME_ADDRESS, "CALL"),
        Letter(TOKENED, "CALL"),
        Letter(MAILBOX, "NEW", spam=True),
        Letter(MAILBOX, "NEW", to=TOKENED, spam=True),
        Letter("bo@nowhere", "NEW"),
    ],
    ids=["away", "bounce", "looped", "ours", "ours, tokened", "spam", "spam, made-up token", "no way back"],
)
def test_mail_that_is_from_no_player_is_taken_and_dropped(post, letter):
    assert post(letter) == []


def test_a_real_token_outweighs_a_spam_flag(post, mailbox):
    token = mailbox.reply_tokens.create().token
    assert len(post(Letter(MAILBOX, "CALL", to=f"play+{token}@mia.example.com", spam=True))) == 1


@pytest.mark.parametrize("message_id", ["1@example.org", "<a b@example.org>", "<>", "<é@x>", f"<{'x' * 300}@x>"])
def test_a_malformed_message_id_is_not_kept(post, message_id):
    assert post(Letter(MAILBOX, "CALL", message_id=message_id))[0].header_id == ""


def test_a_message_id_that_breaks_pythons_parser_does_not_lose_the_mail(post):
    assert post(Letter(MAILBOX, "CALL", message_id="<[a1b2-C3==@example.org]>"))[0].text == "CALL"


def test_35_mb_is_taken_and_only_the_words_are_kept(post):
    [stored] = post(Letter(MAILBOX, "CALL", attachments=(bytes(35 * 2**20),)))
    assert stored.text == "CALL"


def test_a_body_too_large_for_any_other_route_is_taken(post):
    [stored] = post(Letter(MAILBOX, "CALL\n\n" + "> quoted\n" * (LARGEST_OTHER_POST // 8), attachments=(b"photo",)))
    assert stored.text == "CALL"


def test_larger_mail_is_refused_unread_and_for_good(provider, wrap, client):
    webhook = wrap(Letter(MAILBOX, "CALL"))
    oversize = replace(webhook, headers=webhook.headers | {"Content-Length": str(LARGEST_MAIL_POST + 1)})
    assert oversize.post_with(client) == {"postmark": 403, "mailgun": 406}[provider]
    assert not InboundMessage.objects.exists()


def test_mail_with_too_many_parts_is_refused_for_good(go_live, client):
    go_live("mailgun")
    assert webhooks.mailgun_mail(Letter(MAILBOX, "CALL", attachments=(b"x",) * 101)).post_with(client) == 406


def test_other_routes_keep_the_small_limit(client):
    assert webhooks.Webhook("/unsubscribe/key/", bytes(LARGEST_OTHER_POST + 1), webhooks.FORM).post_with(client) == 413


def test_mailgun_may_post_raw_mime(go_live, recorder, client):
    go_live("mailgun")
    mime = f'From: "Bø, Jr." <{MAILBOX}>\r\nTo: {TOKENED}\r\nMessage-ID:\r\n <1@example.org>\r\n\r\nCALL\r\n'
    form = urlencode(webhooks.mailgun_signature() | {"sender": MAILBOX, "body-mime": mime}).encode()
    assert webhooks.Webhook("/anymail/mailgun/inbound_mime/", form, webhooks.FORM).post_with(client) == 200
    stored = InboundMessage.objects.values_list("sender", "text", "token", "header_id").get()
    assert stored == (MAILBOX, "CALL", "abc234", "<1@example.org>")


def test_a_post_that_was_cut_short_may_be_tried_again(go_live, client):
    go_live("postmark")
    assert replace(webhooks.postmark_post("inbound", {}), body=b"{").post_with(client) == 400


@pytest.mark.parametrize("body", [b"[]", b'{"Headers": [{}]}', b"\xff"])
def test_a_post_that_cannot_be_read_is_refused_for_good_and_reported(go_live, recorder, client, body):
    go_live("postmark")
    assert replace(webhooks.postmark_post("inbound", {}, "wrong:wrong"), body=body).post_with(client) == 400
    assert not Alert.objects.exists()
    assert replace(webhooks.postmark_post("inbound", {}), body=body).post_with(client) == 403
    assert Alert.objects.get().cause == "unreadable_post"


@pytest.mark.parametrize("error", [OperationalError, ProgrammingError])
def test_a_database_outage_has_the_provider_try_again(wrap, client, monkeypatch, error):
    monkeypatch.setattr(inbox.processing, "insert_unless_repeated", raising(error()))
    client.raise_request_exception = False
    assert wrap(Letter(MAILBOX, "CALL")).post_with(client) >= 500


@pytest.mark.parametrize(
    "oddity", [{"subject": "a\u2028b"}, {"subject": "a\ud83d"}, {"cc": "(" * 900}], ids=["U+2028", "surrogate", "Cc"]
)
def test_an_odd_header_does_not_lose_the_move(post, oddity):
    assert post(Letter(MAILBOX, "CALL", **oddity))[0].text == "CALL"


def test_half_an_emoji_does_not_lose_the_move(go_live, recorder, client):
    go_live("postmark")
    assert webhooks.postmark_mail(Letter(MAILBOX, "CALL\n\n> \ud83d", html="CALL<hr>\ud83d")).post_with(client) == 200
    assert InboundMessage.objects.get().text == "CALL"


def test_a_reply_that_cannot_be_answered_is_reported(post, mailbox):
    assert post(Letter("bo@nowhere", "CALL")) == []
    assert not Alert.objects.exists()
    assert post(Letter("bo@nowhere", "CALL", to=f"play+{mailbox.reply_tokens.create().token}@mia.example.com")) == []
    assert Alert.objects.get().cause == "no_sender"


def referring_to(*tokens):
    ids = [f"<reply.{each.token}@mia.example.com> <{'x' * 900}@provider.example>" for each in tokens]
    return {"References": " ".join(ids)}


@pytest.mark.parametrize(
    ("sender", "is_theirs"),
    [(MAILBOX, True), ("alias@example.org", True), ("unconfirmed@example.org", False), ("cy@example.org", False)],
)
def test_a_reply_to_from_has_the_newest_token_in_references_if_it_is_the_senders(post, mailbox, sender, is_theirs):
    mailbox.aliases.create(address="alias@example.org", confirmed=True)
    mailbox.aliases.create(address="unconfirmed@example.org")
    older, newer = mailbox.reply_tokens.create(), mailbox.reply_tokens.create()
    assert post(Letter(sender, "CALL", headers=referring_to(older, newer)))[0].token == (
        newer.token if is_theirs else ""
    )


@pytest.mark.parametrize(("cc", "token"), [("", "abc234"), ("play+xyz567@mia.example.com", "")])
def test_references_count_only_without_a_reply_address(post, mailbox, cc, token):
    letter = Letter(MAILBOX, "CALL", to=TOKENED, cc=cc, headers=referring_to(mailbox.reply_tokens.create()))
    assert post(letter)[0].token == token
