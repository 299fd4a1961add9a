import re
import threading
from contextlib import suppress
from dataclasses import replace
from email.utils import formataddr
from typing import Any

from anymail.exceptions import AnymailAPIError, AnymailInvalidAddress, AnymailRecipientsRefused
from anymail.message import AnymailMessage
from django.conf import settings
from django.core.mail import get_connection

from notifications.channels.email.verdict_matching import find_row, read_signal
from notifications.channels.email.verdicts import HTTP_STATUSES, PROVIDERS
from notifications.sending import SEND_TIMEOUT_SECONDS, Envelope, SendFailure, Verdict, is_passing_trouble

SENDER_NAME = "MiA!"

_TAKEN = {"sent", "queued"}
_ERROR_NAME = re.compile(r"[\w-]{1,40}")  # Anything longer may be a sentence, and hold an address.


class _NotTaken(Exception):
    def __init__(self, status: int | None, signal: list[str]) -> None:
        self.status, self.signal = status, signal


class AnymailSender(threading.local):
    """Each thread has a backend and a kept-alive connection of its own."""

    def __init__(self) -> None:
        self._name = settings.MIA_EMAIL_PROVIDER
        self._provider = PROVIDERS[self._name]
        self.may_send_headers = True
        # boto3 ignores `timeout`, and its own retries would outlive the lease and send a second copy.
        boto = {"connect_timeout": SEND_TIMEOUT_SECONDS, "read_timeout": SEND_TIMEOUT_SECONDS}
        self._backend = get_connection(
            f"anymail.backends.{self._name}.EmailBackend",
            timeout=SEND_TIMEOUT_SECONDS,
            ignore_unsupported_features=True,  # Some providers have no switch for tracking in their API.
            client_params={"config": boto | {"retries": {"total_max_attempts": 1}}},
        )

    def send(self, envelope: Envelope) -> str:
        try:
            return self._post(envelope if self.may_send_headers else replace(envelope, headers={}))
        except _NotTaken as answer:
            if not (self.may_send_headers and find_row(self._provider.refuses_headers, answer.signal)):
                raise self._failure(answer.status, answer.signal) from None
        self.may_send_headers = False
        return self.send(envelope)

    def _post(self, envelope: Envelope) -> str:
        # The causes are dropped because their text holds addresses.
        try:
            self._backend.open()
        except Exception as error:  # It only reads settings, such as the AWS region.
            raise SendFailure(Verdict.LOCKED_OUT, f"{self._name} {type(error).__name__}") from None
        message = compose(envelope)
        if self._provider.send_options:
            message.esp_extra = self._provider.send_options
        try:
            self._backend.send_messages([message])
        except AnymailInvalidAddress:
            raise SendFailure(Verdict.GONE, f"{self._name} not an address") from None
        except (AnymailAPIError, AnymailRecipientsRefused) as error:
            if error.response is None:
                raise _NotTaken(None, [type(error.__cause__ or error).__name__]) from None
            raise self._read(error.response) from None
        result = message.anymail_status
        if not result.status <= _TAKEN:  # Anymail raises nothing for a status of "failed" or "unknown".
            raise self._read(result.esp_response)
        return str(result.message_id or "")

    def _read(self, response: Any) -> _NotTaken:
        body = None
        if isinstance(response, dict):  # boto3's
            status, body = response["ResponseMetadata"]["HTTPStatusCode"], response
        else:
            status = response.status_code
            with suppress(ValueError):
                body = response.json()
        return _NotTaken(status, read_signal(body, self._provider.answer_fields))

    def _failure(self, status: int | None, signal: list[str]) -> SendFailure:
        if row := find_row(self._provider.answers, signal):
            verdict, said = self._provider.answers[row], row
        else:
            is_passing = status is None or is_passing_trouble(status)
            verdict = Verdict.RETRY if is_passing else HTTP_STATUSES.get(status or 0, Verdict.UNKNOWN)
            said = signal[0] if _ERROR_NAME.fullmatch(signal[0]) else ""
        return SendFailure(verdict, " ".join(str(part) for part in (self._name, status, said) if part))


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
