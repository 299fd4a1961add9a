import pytest

from notifications import inbox, tasks
from notifications.correspondent import Proof
from notifications.inbox import proof
from notifications.models import InboundMessage
from tests.support.doubles import MAILBOX, PHONE, arrive, deliver_all, fresh

WORK = "bo@work.example"


@pytest.fixture(autouse=True)
def _cautious_host(recorder):
    def handle(received):
        if held := proof.questioned(received):
            (proof.confirm if received.message.text == "YES" else proof.disown)(received.contact, held)
        elif received.proof is not Proof.PROVEN:
            proof.hold(received, received.message.text)

    recorder.on_handle = handle


@pytest.fixture
def write(postman):
    def write(sender, text, answering=None, **details):
        if answering:
            details["token"] = answering.reply_to.partition("+")[2].partition("@")[0]
        message = arrive(sender, text, **details)
        while pending := InboundMessage.objects.filter(status="pending").first():
            inbox.process(pending.pk)
        deliver_all()
        return fresh(message)

    return write


@pytest.fixture
def token(mailbox):
    return mailbox.reply_tokens.create(topic="table:1", turn=4).token


def proven(recorder):
    return [received.message.text for received in recorder.handled if received.proof is Proof.PROVEN]


def test_a_text_proves_itself():
    received = proof.identify(arrive(PHONE, "NEW"))
    assert (received.proof, received.contact.address) == (Proof.PROVEN, PHONE)


def test_a_token_from_its_own_mailbox_is_proof(mailbox, token):
    received = proof.identify(arrive(MAILBOX.upper(), "CALL", token=token.upper()))
    assert (received.proof, received.contact, received.token.turn) == (Proof.PROVEN, mailbox, 4)


def test_a_made_up_token_is_no_token():
    assert proof.identify(arrive(MAILBOX, "CALL", token="madeup")).proof is Proof.NO_TOKEN


def test_mail_to_the_public_address_waits_for_its_own_yes(write, postman, recorder):
    first = write(MAILBOX, "NEW", header_id="<1@example.org>")
    second = write(MAILBOX, "RESIGN")
    question = postman.envelopes[0]
    assert (first.status, question.to, question.headers["In-Reply-To"]) == ("held", MAILBOX, "<1@example.org>")
    write(MAILBOX, "YES", answering=question)
    write(MAILBOX, "YES", answering=question)
    assert proven(recorder) == ["YES", "NEW", "YES"]
    assert fresh(second).status == "held"


def test_an_unknown_sender_is_asked_about_once_at_the_known_address(write, token, postman, recorder):
    write(WORK, "ROLL", token=token)
    write(WORK, "65", token=token)
    [question] = postman.envelopes
    assert (question.to, proven(recorder)) == (MAILBOX, [])
    assert WORK in question.text
    write(MAILBOX, "YES", answering=question)
    write(WORK, "STATUS", token=token)
    assert proven(recorder) == ["YES", "ROLL", "65", "STATUS"]


def test_the_alias_may_answer_the_question_and_nobody_else(write, token, postman, recorder):
    held = write(WORK, "CALL", token=token)
    question = postman.envelopes[0]
    write(WORK, "YES", token=token)
    write("cy@example.org", "YES", answering=question)
    assert fresh(held).status == "held"
    write(WORK, "YES", answering=question)
    assert proven(recorder)[0] == "CALL"


def test_a_disowned_sender_plays_nothing(write, token, postman, recorder):
    held = write(WORK, "CALL", token=token)
    write(MAILBOX, "NO", answering=postman.envelopes[0])
    write(WORK, "ROLL", token=token)
    assert (fresh(held).status, proven(recorder)) == ("done", ["NO"])


def test_a_forged_from_cannot_flood_a_mailbox_with_questions(write, postman):
    for _ in range(proof.QUESTIONS_AN_HOUR + 2):
        write(MAILBOX, "NEW")
    assert len(postman.envelopes) == proof.QUESTIONS_AN_HOUR


def test_an_alias_is_still_asked_about_after_a_spell_of_too_many_questions(write, token, postman, clock):
    for _ in range(proof.QUESTIONS_AN_HOUR):
        write(MAILBOX, "NEW")
    write(WORK, "CALL", token=token)
    clock.shift(3600)
    write(WORK, "CALL", token=token)
    assert WORK in postman.texts[-1]


def test_a_held_message_expires(write, postman, recorder, clock):
    write(MAILBOX, "NEW")
    clock.shift(proof.HELD_FOR * 2)
    tasks.tidy()
    write(MAILBOX, "YES", answering=postman.envelopes[0])
    assert proven(recorder) == ["YES"]
