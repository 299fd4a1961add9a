"""Texts, and reports on ours, as Twilio posts them."""

import re

from django.conf import settings
from django.http import QueryDict

from notifications import inbox
from notifications.channels.twilio.channel import E164
from notifications.channels.twilio.verdicts import VERDICTS
from notifications.channels.twilio.webhooks import record_status, webhook
from notifications.models import Channel

# RCS is the same phone's messaging app. WhatsApp gives no consent to text, and a short code or a name is no player.
_PHONE = re.compile(rf"(?:rcs:)?({E164})")


def take_text(form: QueryDict) -> None:
    phone = _PHONE.fullmatch(form.get("From", ""))
    keyword = form.get("OptOutType", "").upper()
    # Twilio has answered HELP itself, and a text from our own number would start a loop.
    if phone and phone[1] != settings.MIA_PHONE_NUMBER and keyword != "HELP":
        # START stands for any of the account's opt-in keywords, and one of those may be a command too.
        text = keyword if keyword == "STOP" else form.get("Body", "")
        inbox.receive(Channel.SMS, form.get("MessageSid", ""), phone[1], text, opts_in=keyword == "START")


@webhook
def take_status(form: QueryDict) -> None:
    record_status(Channel.SMS, form, VERDICTS)
