"""Email: full-length, free and threaded, with a From that anyone could have typed."""

from datetime import datetime
from typing import Protocol

from django.conf import settings
from django.core.exceptions import ValidationError
from django.core.validators import validate_email
from django.urls import include, path

from notifications.channels.base import BaseChannel, Routes
from notifications.channels.email import envelopes
from notifications.channels.email.sizes import MAIL_ROUTES
from notifications.channels.email.unsubscribe import unsubscribe
from notifications.channels.email.webhooks import routes_of
from notifications.sending import Addressee, Draft, Envelope


class Fetcher(Protocol):
    """Something that goes to get mail, and so may be behind with it."""

    def may_hold_mail_from_before(self, moment: datetime) -> bool: ...

    def has_lost_a_reply(self, since: datetime) -> bool: ...


class EmailChannel(BaseChannel):
    label = "email"
    sender_is_proof = False
    threads = True
    is_terse = False
    wakes_reader = False
    replies_are_mail = True
    heeds_late_verdicts = True

    fetcher: Fetcher | None = None  # `notifications.mailbox` is built on this folder, and sets it at start-up.

    def seal(self, draft: Draft, to: Addressee) -> Envelope:
        return envelopes.seal(draft, to)

    def routes(self) -> Routes:
        routes: Routes = [path("unsubscribe/<slug:key>/", unsubscribe, name="unsubscribe")]
        if settings.ANYMAIL:
            routes.append(path(MAIL_ROUTES, include(routes_of(settings.MIA_EMAIL_PROVIDER))))
        return routes

    def read_address(self, typed: str) -> str | None:
        try:
            validate_email(typed)
        except ValidationError:
            return None
        return typed.lower()

    def normalise(self, sender: str) -> str:
        return sender.lower()

    def may_hold_unread(self, sent_before: datetime) -> bool:
        return self.fetcher is not None and self.fetcher.may_hold_mail_from_before(sent_before)

    def has_lost_a_reply(self, since: datetime) -> bool:
        return self.fetcher is not None and self.fetcher.has_lost_a_reply(since)


CHANNEL = EmailChannel()
