"""Texts: paid for by the segment, and under the carriers' rules."""

from django.conf import settings
from django.http import QueryDict
from django.urls import path

from notifications.channels.base import Routes
from notifications.channels.sms.segments import LONGEST_TEXT, count_segments
from notifications.channels.sms.webhooks import take_status, take_text
from notifications.channels.twilio.channel import TwilioChannel, read_number
from notifications.channels.twilio.webhooks import take_message
from notifications.sending import Addressee, Draft, Envelope, as_text


class SmsChannel(TwilioChannel):
    label = "text"
    needs_gsm = True
    has_carrier_rules = True
    welcome_notice = "welcome.carrier_notice"

    def seal(self, draft: Draft, to: Addressee) -> Envelope:
        return Envelope(to.channel, to.address, as_text(draft.paragraphs)[:LONGEST_TEXT])

    def routes(self) -> Routes:
        if not settings.TWILIO:
            return []
        return [
            path("twilio/sms/", take_message, name="twilio_sms"),
            path("twilio/status/", take_status, name="twilio_status"),
        ]

    def take(self, form: QueryDict) -> None:
        take_text(form)

    def cost(self, text: str) -> int:
        return count_segments(text)

    def read_address(self, typed: str) -> str | None:
        return None if ":" in typed else read_number(typed)  # A prefix, such as whatsapp:, names another channel.

    def why_not_write_first(self) -> str:
        return f"we text only numbers that have texted us. Text {settings.MIA_PHONE_NUMBER} from it first."


CHANNEL = SmsChannel()
