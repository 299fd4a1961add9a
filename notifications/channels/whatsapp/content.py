"""The templates that we keep at Twilio: the knock, which WhatsApp must approve, and frames for a prompt's buttons."""

import hashlib
import json
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import requests
from django.conf import settings
from django.db import transaction
from django.utils import translation
from twilio.base.exceptions import TwilioException, TwilioServiceException
from twilio.rest.content.v1.content import ContentList
from twilio.rest.content.v1.content.approval_create import ApprovalCreateList

from notifications.channels.twilio.client import TwilioClient
from notifications.channels.whatsapp.models import Template
from notifications.wording import phrase

KNOCK = "knock"
MOST_BUTTONS = 2
MISSING, UNSUBMITTED, APPROVED = "missing", "unsubmitted", "approved"
TROUBLE = (TwilioException, TwilioServiceException, requests.RequestException)


def frame_for(buttons: int) -> str:
    return f"buttons{buttons}"


def sid_of(kind: str, language: str) -> str:
    """Empty if there is none that may be sent. The demo has them all."""
    if settings.MIA_DEMO:
        return f"simulated-{kind}-{language}"
    usable = Template.objects.filter(kind=kind, language=language, is_usable=True)
    return usable.order_by("pk").values_list("sid", flat=True).last() or ""


@dataclass(frozen=True)
class WantedTemplate:
    kind: str
    language: str
    body: str
    buttons: list[tuple[str, str]]  # Title and id.
    samples: list[str]

    @property
    def name(self) -> str:
        """New words make a new name, since a template cannot be edited nor a rejected name used again."""
        digest = hashlib.sha256(json.dumps([self.body, self.buttons]).encode()).hexdigest()
        return f"mia_{self.kind}_{self.language}_{digest[:8]}"

    def as_request(self) -> dict[str, Any]:
        actions = [{"type": "QUICK_REPLY", "title": title, "id": key} for title, key in self.buttons]
        return {
            "friendly_name": self.name,
            "language": self.language,
            "variables": numbered(self.samples),
            "types": {"twilio/quick-reply": {"body": self.body, "actions": actions}},
        }


@dataclass(frozen=True)
class TemplateState:
    wanted: WantedTemplate
    status: str
    sid: str = ""
    category: str = ""
    reason: str = ""  # For a rejection.

    def __str__(self) -> str:
        status = "ready" if self.sid and self.wanted.kind != KNOCK else self.status
        return f"{self.wanted.name} is {status}{f' ({self.reason})' if self.reason else ''}."


def numbered(values: list[str]) -> dict[str, str]:
    """A variable may hold no line break."""
    return {str(number): " ".join(value.split()) for number, value in enumerate(values, 1)}


def wanted() -> Iterator[WantedTemplate]:
    for language, _ in settings.LANGUAGES:
        with translation.override(language):
            body = str(phrase("whatsapp.knock", code="{{1}}", deadline="{{2}}"))
            title = str(phrase("whatsapp.knock_button"))
        yield WantedTemplate(KNOCK, language, body, [(title, "{{3}}")], ["KRTZM", "18:30", "table:1/1/STATUS"])
        for count in range(1, MOST_BUTTONS + 1):
            buttons = [("{{%d}}" % (2 * n), "{{%d}}" % (2 * n + 1)) for n in range(1, count + 1)]  # noqa: UP031
            yield WantedTemplate(
                frame_for(count), language, "{{1}}", buttons, [f"Sample {n}" for n in range(2 * count + 1)]
            )


class ContentApi(TwilioClient):
    """Each method may raise one of `TROUBLE`."""

    def __init__(self) -> None:
        super().__init__()
        if "API_URL" in settings.TWILIO:
            self._client.content.base_url = settings.TWILIO["API_URL"]

    def states(self) -> list[TemplateState]:
        """Only reads."""
        held = {each.friendly_name: each for each in self._list()}
        return [_state_of(each, held.get(each.name)) for each in wanted()]

    def create_missing(self) -> None:
        contents = self._client.content.v1.contents
        for state in self.states():
            template = state.wanted
            sid = state.sid or contents.create(ContentList.ContentCreateRequest(template.as_request())).sid
            if template.kind == KNOCK and state.status in (MISSING, UNSUBMITTED):
                request = ApprovalCreateList.ContentApprovalRequest({"name": template.name, "category": "UTILITY"})
                contents(sid).approval_create.create(request)

    def refresh(self) -> None:
        """Note which templates may be sent. WhatsApp may approve one, or pause it, at any time."""
        held = self._list()
        approved = {each.sid for each in held if _approval(each).get("status") == APPROVED}
        sids = {each.friendly_name: each.sid for each in held}
        with transaction.atomic():
            for each in wanted():
                if each.name in sids:
                    Template.objects.get_or_create(sid=sids[each.name], kind=each.kind, language=each.language)
            Template.objects.exclude(sid__in=sids.values()).delete()
            for row in Template.objects.all():
                row.is_usable = row.kind != KNOCK or row.sid in approved
                row.save()

    def _list(self) -> list[Any]:
        return list(self._client.content.v1.content_and_approvals.stream())


def _approval(held: Any) -> dict[str, str]:
    return held.approval_requests or {}


def _state_of(template: WantedTemplate, held: Any) -> TemplateState:
    if held is None:
        return TemplateState(template, MISSING)
    status, category, reason = (_approval(held).get(key) or "" for key in ("status", "category", "rejection_reason"))
    return TemplateState(template, status or UNSUBMITTED, held.sid, category.lower(), reason)
