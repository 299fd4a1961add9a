import re
import smtplib
import weakref
from contextlib import suppress
from dataclasses import replace

from django.conf import settings
from django.core.mail.message import sanitize_address

from notifications.channels.email.sender import compose
from notifications.channels.email.server_replies import judge_refusal, status_in
from notifications.mailbox.account import the_account
from notifications.mailbox.connections import TIMEOUT_SECONDS, close_smtp, describe, needs_operator, open_smtp
from notifications.models.contacts import new_token
from notifications.sending import Envelope, SendFailure, Verdict

OUR_MESSAGE_ID = re.compile(r"<mia\.[a-z2-7]{20}@[^\s>]+>")
# A connection that a router has forgotten says nothing, and the lease must have time left for a new one.
STALE_AFTER_SECONDS = 2.0
_OK, _WILL_FORWARD, _LOGIN_REQUIRED = 250, 251, 530


class SmtpSender:
    """Keeps its connections between mails, since a mailbox's host throttles logins. One thread uses each at a time."""

    def __init__(self) -> None:
        self._idle: list[smtplib.SMTP] = []
        weakref.finalize(self, _close_all, self._idle)

    def send(self, envelope: Envelope) -> str:
        # Nobody can guess it, so a bounce that quotes it comes from someone who had the mail.
        message_id = f"<mia.{new_token()}@{settings.MIA_EMAIL_ADDRESS.rpartition('@')[2]}>"
        message = compose(replace(envelope, headers=envelope.headers | {"Message-ID": message_id}))
        content = message.message().as_bytes(linesep="\r\n")
        recipient = sanitize_address(envelope.to, "utf-8")
        try:
            session = self._begin_on_kept() or _begin_on_new()
            try:
                _finish(session, recipient, content)
            finally:
                self._idle.append(session)
        except OSError as error:
            raise _failure(error) from None  # Its text holds addresses.
        return message_id

    def _begin_on_kept(self) -> smtplib.SMTP | None:
        """Nothing of the mail has gone yet, so a connection that fails here can be replaced with no second copy."""
        try:
            session = self._idle.pop()
        except IndexError:
            return None
        if connection := session.sock:
            with suppress(OSError):
                connection.settimeout(STALE_AFTER_SECONDS)
                session.rset()  # The last mail may have been refused halfway.
                _begin(session)
                connection.settimeout(TIMEOUT_SECONDS)
                return session
        close_smtp(session)
        return None


def _begin_on_new() -> smtplib.SMTP:
    session = open_smtp(the_account().smtp)
    try:
        _begin(session)
    except OSError:
        close_smtp(session)
        raise
    return session


def _begin(session: smtplib.SMTP) -> None:
    code, reply = session.mail(settings.MIA_EMAIL_ADDRESS, ["BODY=8BITMIME"] if session.has_extn("8bitmime") else [])
    if code != _OK:
        raise smtplib.SMTPResponseException(code, reply)


def _finish(session: smtplib.SMTP, recipient: str, content: bytes) -> None:
    code, reply = session.rcpt(recipient)
    if code in (_OK, _WILL_FORWARD):
        code, reply = session.data(content)
    if code != _OK:
        raise smtplib.SMTPDataError(code, reply)


def _close_all(sessions: list[smtplib.SMTP]) -> None:
    for session in sessions:
        close_smtp(session)


def _failure(error: OSError) -> SendFailure:
    if not isinstance(error, smtplib.SMTPResponseException):
        return SendFailure(Verdict.LOCKED_OUT if needs_operator(error) else Verdict.RETRY, f"smtp {describe(error)}")
    code, reply = error.smtp_code, error.smtp_error
    words = reply.decode(errors="replace") if isinstance(reply, bytes) else reply
    is_final = code >= 500
    if isinstance(error, smtplib.SMTPDataError) and code != _LOGIN_REQUIRED:  # To the recipient or the content.
        verdict = judge_refusal(words, Verdict.REFUSED if is_final else Verdict.RETRY)
    else:  # To our greeting, our login or our own address.
        verdict = Verdict.LOCKED_OUT if is_final else Verdict.RETRY
    return SendFailure(verdict, f"smtp {code} {status_in(words)}".strip())
