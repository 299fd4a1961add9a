import re
import smtplib
from dataclasses import replace

from django.conf import settings
from django.core.mail.message import sanitize_address

from notifications.email.sender import compose
from notifications.mailbox.account import the_account
from notifications.mailbox.connections import describe, needs_operator, smtp_session
from notifications.mailbox.verdicts import judge_refusal, status_in
from notifications.models.contacts import new_token
from notifications.sending import Envelope, SendFailure, Verdict

OUR_MESSAGE_ID = re.compile(r"<mia\.[a-z2-7]{20}@[^\s>]+>")
_LOGIN_REQUIRED = 530


class SmtpSender:
    def send(self, envelope: Envelope) -> str:
        # Nobody can guess it, so a bounce that quotes it comes from someone who had the mail.
        message_id = f"<mia.{new_token()}@{settings.MIA_EMAIL_ADDRESS.rpartition('@')[2]}>"
        message = compose(replace(envelope, headers=envelope.headers | {"Message-ID": message_id}))
        content = message.message().as_bytes(linesep="\r\n")
        try:
            with smtp_session(the_account().smtp) as session:
                options = ["BODY=8BITMIME"] if session.has_extn("8bitmime") else []
                session.sendmail(settings.MIA_EMAIL_ADDRESS, [sanitize_address(envelope.to, "utf-8")], content, options)
        except OSError as error:
            raise _failure(error) from None  # Its text holds addresses.
        return message_id


def _failure(error: OSError) -> SendFailure:
    match error:
        case smtplib.SMTPRecipientsRefused():
            [(code, reply)] = error.recipients.values()
            words = reply.decode(errors="replace")
            verdict = judge_refusal(words, _by_code(code, for_good=Verdict.REFUSED))
        case smtplib.SMTPDataError():
            code, words = error.smtp_code, str(error.smtp_error)
            verdict = judge_refusal(words, _by_code(code, for_good=Verdict.REFUSED))
        case smtplib.SMTPResponseException():  # To our greeting, our login or our own address.
            code, words = error.smtp_code, str(error.smtp_error)
            verdict = _by_code(code, for_good=Verdict.LOCKED_OUT)
        case _:
            verdict = Verdict.LOCKED_OUT if needs_operator(error) else Verdict.RETRY
            return SendFailure(verdict, f"smtp {describe(error)}")
    return SendFailure(verdict, f"smtp {code} {status_in(words)}".strip())


def _by_code(code: int, for_good: Verdict) -> Verdict:
    if code == _LOGIN_REQUIRED:
        return Verdict.LOCKED_OUT
    return for_good if code >= 500 else Verdict.RETRY
