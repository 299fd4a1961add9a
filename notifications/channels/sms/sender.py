import threading
from http import HTTPStatus

import requests
from django.conf import settings
from twilio.base import values
from twilio.base.exceptions import TwilioRestException, TwilioServiceException
from twilio.http.http_client import TwilioHttpClient
from twilio.rest import Client

from notifications.channels.sms.verdicts import verdict_on
from notifications.sending import SEND_TIMEOUT_SECONDS, Envelope, SendFailure, Verdict, is_passing_trouble
from notifications.wording import public_url

# The player's clock runs while a prompt waits in Twilio's queue, by default for up to ten hours. A text that waits
# longer than this comes back as error 30036, which stops the clock, and it is worded afresh.
VALIDITY_SECONDS = 240


class TwilioSender(threading.local):
    """Each thread has its own client and kept-alive connection: a shared client can swap two threads' answers."""

    def __init__(self) -> None:
        twilio = settings.TWILIO
        http_client = TwilioHttpClient(timeout=SEND_TIMEOUT_SECONDS)
        self._client = Client(twilio["ACCOUNT_SID"], twilio["AUTH_TOKEN"], http_client=http_client)
        if "API_URL" in twilio:
            self._client.api.base_url = twilio["API_URL"]

    def send(self, envelope: Envelope) -> str:
        try:
            message = self._client.messages.create(
                to=envelope.to,
                body=envelope.text,
                from_=settings.MIA_PHONE_NUMBER,  # Also with a service, so that we answer from the number they texted.
                messaging_service_sid=settings.TWILIO.get("MESSAGING_SERVICE_SID", values.unset),
                status_callback=public_url("twilio_status") or values.unset,
                validity_period=VALIDITY_SECONDS,
            )
        except (TwilioRestException, TwilioServiceException) as error:
            raise SendFailure(_verdict(error.status, str(error.code)), f"Twilio {error.code}") from None
        except requests.RequestException as error:
            raise SendFailure(Verdict.RETRY, f"Twilio {type(error).__name__}") from None
        return str(message.sid)


def _verdict(status: int, code: str) -> Verdict:
    if is_passing_trouble(status):
        return verdict_on(code, otherwise=Verdict.RETRY)
    return Verdict.LOCKED_OUT if status == HTTPStatus.UNAUTHORIZED else verdict_on(code)
