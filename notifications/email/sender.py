import threading
from contextlib import suppress
from email.utils import formataddr
from http import HTTPStatus

from anymail.exceptions import AnymailAPIError, AnymailInvalidAddress, AnymailRecipientsRefused
from anymail.message import AnymailMessage
from django.conf import settings
from django.core.mail import get_connection

from notifications.sending import SEND_TIMEOUT_SECONDS, Envelope, SendFailure, Verdict, is_passing_trouble

SENDER_NAME = "MiA!"

# Mailgun answers 404 for a sending domain that it does not know.
_ACCOUNT_STATUSES = (HTTPStatus.UNAUTHORIZED, HTTPStatus.PAYMENT_REQUIRED, HTTPStatus.FORBIDDEN, HTTPStatus.NOT_FOUND)
# Postmark answers 422 to everything. These mean a bad token, an unconfirmed sender, no credit, or no approval yet.
_POSTMARK_ACCOUNT_CODES = (10, 400, 401, 405, 412)


class AnymailSender(threading.local):
    """Each thread has a backend and a kept-alive connection of its own."""

    def __init__(self) -> None:
        self._backend = get_connection(
            f"anymail.backends.{settings.MIA_EMAIL_PROVIDER}.EmailBackend",
            timeout=SEND_TIMEOUT_SECONDS,
            ignore_unsupported_features=True,  # Some providers have no switch for tracking in their API.
        )
        self._backend.open()

    def send(self, envelope: Envelope) -> str:
        message = compose(envelope)
        provider = settings.MIA_EMAIL_PROVIDER
        # The causes are dropped because their text holds addresses.
        try:
            self._backend.send_messages([message])
        except (AnymailRecipientsRefused, AnymailInvalidAddress):
            raise SendFailure(Verdict.GONE, f"{provider} recipient refused") from None
        except AnymailAPIError as error:
            raise _failure(provider, error) from None
        return str(message.anymail_status.message_id or "")


def compose(envelope: Envelope) -> AnymailMessage:
    message = AnymailMessage(
        from_email=formataddr((SENDER_NAME, settings.MIA_EMAIL_ADDRESS)),
        to=[envelope.to],
        reply_to=[envelope.reply_to] if envelope.reply_to else [],
        subject=" ".join(envelope.subject.split()),
        body=envelope.text,
        headers=envelope.headers,
        track_clicks=False,
        track_opens=False,
    )
    if envelope.html:
        message.attach_alternative(envelope.html, "text/html")
    return message


def _failure(provider: str, error: AnymailAPIError) -> SendFailure:
    status = error.status_code
    if status is None:
        return SendFailure(Verdict.RETRY, f"{provider} {type(error.__cause__ or error).__name__}")
    if is_passing_trouble(status):
        return SendFailure(Verdict.RETRY, f"{provider} {status}")
    if provider == "postmark" and status == HTTPStatus.UNPROCESSABLE_ENTITY:
        with suppress(ValueError, LookupError, TypeError):
            code = int(error.response.json()["ErrorCode"])
            verdict = Verdict.LOCKED_OUT if code in _POSTMARK_ACCOUNT_CODES else Verdict.REFUSED
            return SendFailure(verdict, f"{provider} error {code}")
    return SendFailure(Verdict.LOCKED_OUT if status in _ACCOUNT_STATUSES else Verdict.UNKNOWN, f"{provider} {status}")
