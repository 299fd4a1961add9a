"""Tries each provider's credentials, through the client that sends, with a call that only reads."""

from collections.abc import Callable, Iterator
from http import HTTPStatus
from typing import Any
from urllib.parse import urljoin

import requests
from django.conf import settings
from twilio.base.exceptions import TwilioRestException, TwilioServiceException

from mia_project.doctor import webhooks
from mia_project.doctor.findings import Finding, Grade
from notifications.channels.email.sender import AnymailSender
from notifications.channels.twilio.client import TwilioClient
from notifications.channels.whatsapp import content
from notifications.mailbox.credentials import check_credentials
from notifications.sending import SEND_TIMEOUT_SECONDS, is_passing_trouble

Outcome = tuple[Grade, str]


class _Twilio(TwilioClient):
    def check(self) -> Outcome:
        try:
            account = self._client.api.v2010.accounts(self._client.account_sid).fetch()
        except (TwilioRestException, TwilioServiceException) as error:
            return _refusal(error.status, "Check TWILIO_ACCOUNT_SID and TWILIO_AUTH_TOKEN.")
        if account.status != "active":
            return Grade.FAILED, f"The account is {account.status}."
        if account.type == "Trial":
            return Grade.WARNING, "The credentials work, but a trial account texts only numbers verified with Twilio."
        return Grade.OK, "The credentials work, and the account is active."


class _Anymail(AnymailSender):
    _backend: Any  # Each provider's has attributes of its own.

    def check_postmark(self) -> Outcome:
        response = self._get("server", headers={"X-Postmark-Server-Token": self._backend.server_token})
        if not response.ok:
            return _refusal(response.status_code, "Check ANYMAIL_POSTMARK_SERVER_TOKEN.")
        server = response.json()
        if server["DeliveryType"] == "Sandbox":
            return Grade.WARNING, "The token works, but its server is a sandbox, which delivers nothing."
        if server["InboundHookUrl"] != webhooks.for_email("inbound"):
            return Grade.WARNING, "The token works, but the server's webhook for incoming mail is not the one below."
        return Grade.OK, "The token works, and the webhook for incoming mail is set."

    def check_mailgun(self) -> Outcome:
        domain = self._backend.sender_domain or settings.MIA_EMAIL_ADDRESS.rpartition("@")[2]
        response = self._get(f"../v4/domains/{domain}", auth=("api", self._backend.api_key))
        if response.status_code == HTTPStatus.NOT_FOUND:
            return Grade.FAILED, f"The account has no domain {domain}. One in the EU needs ANYMAIL_MAILGUN_API_URL."
        if not response.ok:
            advice = "Check ANYMAIL_MAILGUN_API_KEY. A key that may only send is refused here too: try --send."
            return _refusal(response.status_code, advice)
        if (state := response.json()["domain"]["state"]) != "active":
            return Grade.FAILED, f"The key works, but {domain} is {state}."
        return Grade.OK, f"The key works, and {domain} is verified."

    def _get(self, path: str, **credentials: Any) -> requests.Response:
        self._backend.open()
        session: requests.Session = self._backend.session
        session.headers["Accept"] = "application/json"
        return session.get(urljoin(self._backend.api_url, path), timeout=SEND_TIMEOUT_SECONDS, **credentials)


_EMAIL_CHECKS: dict[str, Callable[[], Outcome]] = {
    "postmark": lambda: _Anymail().check_postmark(),
    "mailgun": lambda: _Anymail().check_mailgun(),
}


def examine() -> Iterator[Finding]:
    if settings.TWILIO:
        yield _attempt("Twilio", lambda: _Twilio().check())
    if settings.TWILIO and settings.MIA_WHATSAPP_NUMBER:
        yield from _whatsapp_templates()
    if check := _EMAIL_CHECKS.get(provider := settings.MIA_EMAIL_PROVIDER):
        yield _attempt(provider.title(), check)
    elif settings.MIA_MAILBOX:
        problems = check_credentials(settings.MIA_MAILBOX)
        for setting, problem in problems.items():
            yield Finding(Grade.FAILED, "Mailbox", f"{setting}: {problem}")
        if not problems:
            yield Finding(Grade.OK, "Mailbox", "SMTP and IMAP both let us in.")
    elif provider:
        yield Finding(Grade.UNCHECKED, "Email", f"Only sending can try {provider}'s credentials: use --send.")


def _whatsapp_templates() -> Iterator[Finding]:
    try:
        states = content.ContentApi().states()
    except (*content.TROUBLE, ValueError, LookupError) as error:
        yield Finding(Grade.FAILED, "WhatsApp", f"Its templates could not be listed ({type(error).__name__}).")
        return
    if missing := [each for each in states if not each.sid]:
        words = f"{len(missing)} of {len(states)} templates are missing. Run `whatsapp_templates`."
        yield Finding(Grade.WARNING, "WhatsApp", words)
    for knock in (each for each in states if each.sid and each.wanted.kind == content.KNOCK):
        if knock.status != content.APPROVED:
            grade = Grade.FAILED if knock.status in ("rejected", "paused", "disabled") else Grade.WARNING
            yield Finding(grade, "WhatsApp", f"{knock} It cannot tell anyone of a turn outside the 24-hour window.")
        elif knock.category == "marketing":
            yield Finding(Grade.WARNING, "WhatsApp", f"{knock} Meta counts it as marketing, and may hold it back.")
        else:
            yield Finding(Grade.OK, "WhatsApp", str(knock))


def _attempt(topic: str, check: Callable[[], Outcome]) -> Finding:
    try:
        grade, words = check()
    except (ValueError, LookupError, TypeError, AttributeError):
        grade, words = Grade.FAILED, "Its answer could not be read. Is its API's address right?"
    except requests.RequestException as error:
        grade, words = Grade.FAILED, f"It cannot be reached ({type(error).__name__})."
    return Finding(grade, topic, words)


def _refusal(status: int, advice: str) -> Outcome:
    return Grade.FAILED, f"It answers {status}. {'Try again later.' if is_passing_trouble(status) else advice}"
