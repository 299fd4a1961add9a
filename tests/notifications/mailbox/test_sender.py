import asyncio
from concurrent.futures import ThreadPoolExecutor

import pytest

from notifications.channels.email.server_replies import REPLIES
from notifications.mailbox import sender
from notifications.sending import Envelope, SendFailure, Verdict, sender_for
from tests.notifications.mailbox.servers import url
from tests.support.doubles import MAILBOX
from tests.support.serving import free_port

ENVELOPE = Envelope("email", MAILBOX, "Zoë claims 6-2.\n.\nYour turn.", "Zoë's\ntable", "<p>Zoë</p>", "a+b@example.com")


def failure():
    with pytest.raises(SendFailure) as raised:
        sender_for("email").send(ENVELOPE)
    assert "@" not in raised.value.code
    return raised.value.verdict


def test_mail_arrives_whole_under_the_id_that_is_returned(configure, account):
    message_id = sender_for("email").send(ENVELOPE)
    [mail] = account.smtp.kept
    assert (mail["Message-ID"], mail["Subject"], mail["Reply-To"]) == (message_id, "Zoë's table", "a+b@example.com")
    assert mail["From"].addresses[0].addr_spec == account.address
    assert mail.get_body(["plain"]).get_content().splitlines() == ENVELOPE.text.splitlines()
    assert mail.get_body(["html"]).get_content() == ENVELOPE.html


@pytest.mark.parametrize(
    ("step", "reply", "verdict"),
    [
        ("MAIL", "421 4.3.2 Shutting down", Verdict.RETRY),
        ("MAIL", "553 5.7.1 Not your address", Verdict.LOCKED_OUT),
        ("RCPT", "450 4.1.1 User unknown for now", Verdict.RETRY),
        ("RCPT", "452 4.2.2 Mailbox full", Verdict.UNAVAILABLE),
        ("RCPT", f"550 5.1.1 <{MAILBOX}> does not exist", Verdict.GONE),
        ("RCPT", "550 No such user here", Verdict.GONE),
        ("RCPT", "550 5.2.1 The user is receiving mail at a rate that prevents delivery", Verdict.UNAVAILABLE),
        ("RCPT", "550 5.2.1 The email account that you tried to reach is inactive", Verdict.GONE),
        ("RCPT", "450 User unknown for now", Verdict.RETRY),
        ("RCPT", "550 5.6.99 Something new", Verdict.REFUSED),
        ("RCPT", "550 Relay not permitted", Verdict.REFUSED),
        ("RCPT", "550 5.1.1 Sender address rejected: User unknown", Verdict.REFUSED),
        ("RCPT", "530 5.7.0 Authentication required", Verdict.LOCKED_OUT),
        ("DATA", "451 4.3.0 Try later", Verdict.RETRY),
        ("DATA", "550 5.4.5 Daily limit exceeded", Verdict.LOCKED_OUT),
        ("DATA", "554 5.7.1 Looks like spam", Verdict.REFUSED),
    ],
)
def test_a_refusal_gets_its_verdict(configure, account, step, reply, verdict):
    account.smtp.refusals[step] = reply
    assert failure() is verdict


def test_every_row_is_reached_and_no_refusal_costs_a_login(configure, account):
    verdicts = {}
    for row in REPLIES:
        account.smtp.refusals["RCPT"] = f"{'452' if row[0] == '4' else '550'} {row.replace('.*', '.1')}"
        verdicts[row] = failure()
    assert (verdicts, account.smtp.logins) == (REPLIES, 1)


def test_threads_share_a_few_logins(configure, account):
    with ThreadPoolExecutor(3) as pool:
        ids = list(pool.map(sender_for("email").send, [ENVELOPE] * 12))
    assert sorted(ids) == sorted(mail["Message-ID"] for mail in account.smtp.kept)
    assert account.smtp.logins <= 3


async def hang_up(connection):
    connection.transport.abort()


async def say_nothing(connection):
    await asyncio.sleep(60)


async def say_enough(connection):
    return "421 4.7.0 Too many messages on this connection"


@pytest.mark.parametrize("step", ["RSET", "MAIL"])
@pytest.mark.parametrize("staleness", [hang_up, say_nothing, say_enough])
def test_a_stale_connection_costs_no_failure(configure, account, monkeypatch, step, staleness):
    monkeypatch.setattr(sender, "STALE_AFTER_SECONDS", 0.2)
    first = sender_for("email").send(ENVELOPE)
    account.smtp.before[step] = staleness
    second = sender_for("email").send(ENVELOPE)
    assert ([mail["Message-ID"] for mail in account.smtp.kept], account.smtp.before) == ([first, second], {})


def test_a_mail_that_may_have_gone_is_not_repeated_on_a_new_connection(configure, account):
    sender_for("email").send(ENVELOPE)
    account.smtp.before["END OF DATA"] = hang_up
    assert (failure(), len(account.smtp.kept)) == (Verdict.RETRY, 2)
    sender_for("email").send(ENVELOPE)
    assert len(account.smtp.kept) == 3


def test_a_wrong_password_or_certificate_waits_for_the_operator(configure, account):
    configure(MIA_SMTP_URL=url("smtp", account.smtp.port, account.address, "wrong"))
    assert failure() is Verdict.LOCKED_OUT
    configure(SSL_CERT_FILE="")
    assert failure() is Verdict.LOCKED_OUT


def test_a_server_that_is_down_is_tried_again(configure):
    configure(MIA_SMTP_URL=url("smtp", free_port(), "ann"))
    assert failure() is Verdict.RETRY
