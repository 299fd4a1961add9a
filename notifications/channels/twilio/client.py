"""Calls to Twilio, with its failures put as verdicts."""

import threading
from collections.abc import Mapping
from http import HTTPStatus
from typing import Any

import requests
from django.conf import settings
from twilio.base.exceptions import TwilioRestException, TwilioServiceException
from twilio.http.http_client import TwilioHttpClient
from twilio.rest import Client

from notifications.sending import SEND_TIMEOUT_SECONDS, SendFailure, Verdict, is_passing_trouble

# The player's clock runs while a prompt waits in Twilio's queue, by default for up to ten hours. A message that waits
# longer than this comes back as error 30036, which stops the clock, and it is worded afresh.
VALIDITY_SECONDS = 240


class TwilioClient(threading.local):
    """Each thread has its own client and kept-alive connection: a shared client can swap two threads' answers."""

    def __init__(self) -> None:
        twilio = settings.TWILIO
        http_client = TwilioHttpClient(timeout=SEND_TIMEOUT_SECONDS)
        self._client = Client(twilio["ACCOUNT_SID"], twilio["AUTH_TOKEN"], http_client=http_client)
        if "API_URL" in twilio:
            self._client.api.base_url = twilio["API_URL"]
        _read_environment_once(http_client.session, self._client.get_hostname(self._client.api.base_url))

    def _create_message(self, verdicts: Mapping[str, Verdict], **fields: Any) -> str:
        try:
            message = self._client.messages.create(validity_period=VALIDITY_SECONDS, **fields)
        except (TwilioRestException, TwilioServiceException) as error:
            raise SendFailure(_verdict(error.status, verdicts.get(str(error.code))), f"Twilio {error.code}") from None
        except requests.RequestException as error:
            raise SendFailure(Verdict.RETRY, f"Twilio {type(error).__name__}") from None
        return str(message.sid)


def _read_environment_once(session: requests.Session, url: str) -> None:
    """For each request, `requests` would search the environment for a proxy and certificates, and look for .netrc."""
    found = session.merge_environment_settings(url, {}, None, None, None)
    session.proxies, session.verify, session.trust_env = found["proxies"], found["verify"], False


def _verdict(status: int, known: Verdict | None) -> Verdict:
    if is_passing_trouble(status):
        return known or Verdict.RETRY
    return Verdict.LOCKED_OUT if status == HTTPStatus.UNAUTHORIZED else known or Verdict.UNKNOWN
