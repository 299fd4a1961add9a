import json

from django.conf import settings
from twilio.base import values

from notifications.channels.twilio.client import TwilioClient
from notifications.channels.whatsapp.setup import PREFIX
from notifications.channels.whatsapp.verdicts import VERDICTS
from notifications.sending import Envelope, SendFailure, Verdict
from notifications.wording import public_url


class WhatsAppSender(TwilioClient):
    def send(self, envelope: Envelope) -> str:
        if envelope.template:
            variables = json.dumps(envelope.variables)
            try:
                return self._send(envelope, content_sid=envelope.template, content_variables=variables)
            except SendFailure as failure:
                if failure.verdict is not Verdict.REFUSED:
                    raise
                if envelope.is_knock:
                    raise SendFailure(Verdict.WINDOW_CLOSED, failure.code) from None
                # Only the buttons need the template, and the words say what to type.
        return self._send(envelope, body=envelope.text)

    def _send(self, envelope: Envelope, **content: str) -> str:
        return self._create_message(
            VERDICTS,
            to=PREFIX + envelope.to,
            from_=PREFIX + settings.MIA_WHATSAPP_NUMBER,
            status_callback=public_url("whatsapp_status") or values.unset,
            **content,
        )
