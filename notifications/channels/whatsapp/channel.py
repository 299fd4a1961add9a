"""WhatsApp: like a text, but with buttons, a 24-hour window, and senders who may show no number."""

import logging
import re
from dataclasses import replace
from datetime import datetime

import phonenumbers
from django.conf import settings
from django.http import QueryDict
from django.urls import path

from notifications.channels.base import Routes
from notifications.channels.twilio.channel import E164, TwilioChannel, read_number
from notifications.channels.twilio.webhooks import record_status, webhook
from notifications.channels.whatsapp import chats, content
from notifications.channels.whatsapp.models import Template
from notifications.channels.whatsapp.setup import NAME, PREFIX
from notifications.channels.whatsapp.verdicts import VERDICTS
from notifications.models.contacts import masked
from notifications.sending import Addressee, Button, Draft, Envelope, SendFailure, Verdict, as_text

log = logging.getLogger(__name__)

LONGEST_BODY, LONGEST_BODY_WITH_BUTTONS, LONGEST_TITLE = 1600, 1024, 20

_USER_ID = re.compile(r"([A-Z]{2})\.[A-Za-z0-9]{1,128}")  # A country, and an id in which case matters.
_SENDER = re.compile(rf"{PREFIX}({E164}|{_USER_ID.pattern})")
_OLD_MEXICAN_MOBILE = re.compile(r"^\+521(?=[0-9]{10}$)")  # Mexico dropped the 1, and WhatsApp still gives it to some.


class WhatsAppChannel(TwilioChannel):
    label = "WhatsApp"
    has_quick_replies = True
    has_window = True
    address_prefix = "WhatsApp "
    welcome_notice = "whatsapp.notice"
    farewell = "whatsapp.stopped"

    def seal(self, draft: Draft, to: Addressee) -> Envelope:
        chat = chats.of(to.contact_id)
        text = as_text(draft.paragraphs)[:LONGEST_BODY]
        plain = Envelope(to.channel, chat.written_as if chat else to.address, text)
        buttons = tuple(Button(each.label[:LONGEST_TITLE], chats.button_id(each, draft)) for each in draft.buttons)
        if draft.knock is not None:
            if not (sid := content.sid_of(content.KNOCK, draft.language)):
                raise SendFailure(Verdict.WINDOW_CLOSED, f"window closed, and no approved template in {draft.language}")
            variables = content.numbered([*draft.knock, buttons[0].reply])
            return replace(plain, template=sid, variables=variables, buttons=buttons, is_knock=True)
        if not chats.open_until(chat):
            raise SendFailure(Verdict.WINDOW_CLOSED, "window closed")
        may_have_buttons = buttons and draft.turn is not None and len(text) <= LONGEST_BODY_WITH_BUTTONS
        if may_have_buttons and (sid := content.sid_of(content.frame_for(len(buttons)), draft.language)):
            variables = content.numbered([text, *(part for each in buttons for part in (each.label, each.reply))])
            return replace(plain, template=sid, variables=variables, buttons=buttons)
        return plain

    def routes(self) -> Routes:
        return [path("twilio/whatsapp/status/", take_status, name="whatsapp_status")] if settings.TWILIO else []

    def take(self, form: QueryDict) -> None:
        sender = _SENDER.fullmatch(form.get("From", ""))
        if sender is None or sender[1] == settings.MIA_WHATSAPP_NUMBER:  # Our own number would start a loop.
            return
        user_id = _USER_ID.fullmatch(form.get("ExternalUserId", sender[1]).removeprefix(PREFIX))
        is_tap = bool(form.get("ButtonPayload") or form.get("ButtonText"))
        keyword = form.get("OptOutType", "").upper()  # Only for a sender in a Messaging Service.
        chats.receive(
            form.get("MessageSid", ""),
            sender[1],
            keyword if keyword == "STOP" else form.get("Body", ""),
            tapped=form.get("ButtonPayload", "") if is_tap else None,
            user_id=user_id[0] if user_id else "",
        )

    def cost(self, text: str) -> int:
        return 1  # It is priced by the message, whatever its length.

    def read_address(self, typed: str) -> str | None:
        if not typed.startswith(PREFIX):
            return None
        address = self.normalise(typed.removeprefix(PREFIX))
        return address if _USER_ID.fullmatch(address) else read_number(address)

    def normalise(self, sender: str) -> str:
        return _OLD_MEXICAN_MOBILE.sub("+52", sender)

    def write_address(self, address: str) -> str:
        shown = masked(address) if _USER_ID.fullmatch(address) else super().write_address(address)
        return self.address_prefix + shown

    def country_of(self, address: str) -> str:
        return found[1] if (found := _USER_ID.fullmatch(address)) else super().country_of(address)

    def _number_to_place(self, address: str) -> phonenumbers.PhoneNumber | None:
        if found := _USER_ID.fullmatch(address):
            return phonenumbers.example_number_for_type(found[1], phonenumbers.PhoneNumberType.MOBILE)
        return super()._number_to_place(address)

    def why_not_write_first(self) -> str:
        return f"we write only to those who have written to us. Send {settings.MIA_WHATSAPP_NUMBER} a WhatsApp first."

    def is_window_open(self, contact_id: int) -> bool:
        return chats.open_until(chats.of(contact_id)) is not None

    def close_window(self, contact_id: int, as_of: datetime) -> None:
        chats.close(contact_id, as_of)

    def kept_about(self, contact_id: int) -> dict[str, object]:
        chat = chats.of(contact_id)
        return {name: getattr(chat, name) for name in ("written_as", "user_id", "opened_at")} if chat else {}

    def tidy(self) -> None:
        if not settings.MIA_DEMO and Template.objects.exists():
            try:
                content.ContentApi().refresh()
            except content.TROUBLE as error:
                log.warning("The WhatsApp templates could not be checked (%s).", type(error).__name__)


@webhook
def take_status(form: QueryDict) -> None:
    record_status(NAME, form, VERDICTS)


CHANNEL = WhatsAppChannel()
