from notifications.channels.sms.segments import LONGEST_TEXT
from notifications.models import Contact, Priority, ReplyToken
from tests.support.doubles import send


def test_a_text_is_cut_to_what_the_provider_takes(phone, carrier):
    send(phone, "x" * 2000)
    assert len(carrier.texts[0]) == LONGEST_TEXT
    assert not ReplyToken.objects.exists()


def test_each_email_has_a_token_that_names_its_turn(mailbox, postman):
    for turn in (1, 2):
        send(mailbox, topic="table:1", turn=turn)
    turns = {f"play+{each.token}@mia.example.com": each.turn for each in mailbox.reply_tokens.filter(topic="table:1")}
    assert [turns[envelope.reply_to] for envelope in postman.envelopes] == [1, 2]


def test_one_thread_for_each_topic_and_mailbox(mailbox, postman):
    other = Contact.objects.create(channel="email", address="cy@example.org")
    for contact, topic in [(mailbox, "table:1"), (mailbox, "table:1"), (mailbox, "table:2"), (other, "table:1")]:
        send(contact, topic=topic)
    roots = [envelope.headers["References"].split()[0] for envelope in postman.envelopes]
    assert roots[0] == roots[1] == postman.envelopes[1].headers["In-Reply-To"]
    assert len(set(roots)) == 3


def test_an_answer_hangs_from_the_thread_and_from_their_email(mailbox, postman):
    send(mailbox, topic="table:1")
    send(mailbox, topic="table:1", in_reply_to="<1@example.org>")
    send(mailbox)
    news, answer, loose = (envelope.headers for envelope in postman.envelopes)
    root, _, theirs = answer["References"].split()
    assert (root, theirs) == (news["In-Reply-To"], "<1@example.org>")
    assert answer["In-Reply-To"] == "<1@example.org>"
    assert "In-Reply-To" not in loose


def test_references_carry_the_token(mailbox, postman):
    send(mailbox, topic="table:1")
    references = postman.envelopes[0].headers["References"].split()
    assert references[1:] == [f"<reply.{mailbox.reply_tokens.get().token}@mia.example.com>"]


def test_our_mail_says_that_it_is_automatic(mailbox, postman):
    send(mailbox, priority=Priority.ANSWER)
    send(mailbox, priority=Priority.NEWS)
    assert [each.headers["Auto-Submitted"] for each in postman.envelopes] == ["auto-replied", "auto-generated"]


def test_the_way_out_is_in_the_header_and_in_both_parts(mailbox, postman):
    send(mailbox)
    [envelope] = postman.envelopes
    link = f"http://mia.test/unsubscribe/{mailbox.unsubscribe_key}/"
    assert envelope.headers["List-Unsubscribe"] == f"<{link}>"
    assert link in envelope.text
    assert link in envelope.html


def test_with_no_site_the_way_out_is_a_reply(mailbox, postman, settings):
    settings.MIA_HAS_SITE = False
    send(mailbox)
    [envelope] = postman.envelopes
    assert envelope.headers["List-Unsubscribe"] == f"<mailto:{envelope.reply_to}?subject=unsubscribe&body=STOP>"
    assert "List-Unsubscribe-Post" not in envelope.headers
    assert "STOP" in postman.texts[0]
