import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from notifications.channels.email import sender
from notifications.sending import Envelope, SendFailure, Verdict, sender_for
from tests.support.doubles import MAILBOX, send
from tests.support.stand_ins.accounts import GAME_ADDRESS
from tests.support.stand_ins.server import HANG_UP

either_provider = pytest.mark.parametrize("provider", ["postmark", "mailgun"])


def post(text="Hello", to=MAILBOX, subject="Dice"):
    return sender_for("email").send(Envelope("email", to, text, subject))


def failure(**how):
    with pytest.raises(SendFailure) as caught:
        post(**how)
    assert MAILBOX not in str(caught.value)
    return caught.value


@pytest.mark.parametrize(
    ("provider", "untracked"),
    [
        ("postmark", {"TrackOpens": False, "TrackLinks": "None"}),
        ("mailgun", {"o:tracking-opens": "no", "o:tracking-clicks": "no"}),
    ],
)
def test_an_email_goes_out_whole_and_untracked(go_live, stand_in, mailbox, provider, untracked):
    go_live(provider)
    message = send(mailbox, "Zoë <b>calls</b>", subject="MiA! KRTZM", topic="table:1")
    [sent] = stand_in.sent
    assert (message.status, message.provider_id) == ("accepted", sent.id)
    assert (sent.sender, sent.to, sent.subject) == (f"MiA! <{GAME_ADDRESS}>", MAILBOX, "MiA! KRTZM")
    assert sent.reply_to == f"play+{mailbox.reply_tokens.get().token}@mia.example.com"
    assert sent.text.startswith("Zoë <b>calls</b>")
    assert "Zoë &lt;b&gt;calls&lt;/b&gt;" in sent.html
    assert {"List-Unsubscribe", "List-Unsubscribe-Post", "References", "Auto-Submitted"} <= set(sent.headers)
    assert untracked.items() <= sent.request.items()


def test_a_subject_is_one_line(go_live, stand_in):
    go_live("mailgun")
    post(subject="Ann\r\nand Bo")
    assert stand_in.sent[0].subject == "Ann and Bo"


@either_provider
@pytest.mark.parametrize(
    ("answer", "verdict"),
    [
        (HANG_UP, Verdict.RETRY),
        ((429, "Slow down"), Verdict.RETRY),
        ((503, "<h1>Unavailable</h1>"), Verdict.RETRY),
        ((401, "Forbidden"), Verdict.LOCKED_OUT),
        ((400, {"message": f"Something about {MAILBOX}"}), Verdict.UNKNOWN),
        ((422, "Not JSON"), Verdict.UNKNOWN),
        ((200, "Not JSON"), Verdict.UNKNOWN),
    ],
)
def test_errors_are_sorted(go_live, stand_in, provider, answer, verdict):
    go_live(provider)
    stand_in.trouble = lambda: answer
    assert failure().verdict is verdict


@pytest.mark.parametrize(
    ("code", "words", "verdict"),
    [
        (406, f"Found inactive addresses: {MAILBOX}. Inactive recipients have bounced.", Verdict.GONE),
        (300, f"Invalid 'To' address: '{MAILBOX}'.", Verdict.GONE),
        (300, "Invalid 'From' address: 'play'.", Verdict.LOCKED_OUT),
        (406, "In words that Anymail does not know.", Verdict.GONE),
        (400, "No sender signature.", Verdict.LOCKED_OUT),
        (405, "Out of credits.", Verdict.LOCKED_OUT),
    ],
)
def test_postmarks_own_codes_are_sorted(go_live, stand_in, code, words, verdict):
    go_live("postmark")
    stand_in.trouble = lambda: (422, {"ErrorCode": code, "Message": words})
    assert failure().verdict is verdict


def test_an_impossible_address_is_dead(go_live):
    go_live("postmark")
    assert failure(to="bo").verdict is Verdict.GONE


@pytest.mark.slow
def test_a_silent_provider_times_out(go_live, stand_in, monkeypatch):
    go_live("postmark")
    monkeypatch.setattr(sender, "SEND_TIMEOUT_SECONDS", 0.05)
    stand_in.trouble = lambda: time.sleep(1)
    error = failure()
    assert (error.verdict, error.code) == (Verdict.RETRY, "postmark ReadTimeout")


@either_provider
def test_each_thread_keeps_one_connection_and_gets_its_own_answers(go_live, stand_in, provider):
    go_live(provider)
    texts = [str(number) for number in range(12)]
    sender_for("email")
    with ThreadPoolExecutor(3) as pool:
        ids = dict(zip(texts, pool.map(post, texts), strict=True))
    assert ids == {sent.text: sent.id for sent in stand_in.sent}
    assert stand_in.connections <= 3
