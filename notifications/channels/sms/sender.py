from django.conf import settings
from twilio.base import values

from notifications.channels.twilio.client import TwilioClient
from notifications.channels.twilio.verdicts import VERDICTS
from notifications.sending import Envelope
from notifications.wording import public_url


class TwilioSender(TwilioClient):
    def send(self, envelope: Envelope) -> str:
        return self._create_message(
            VERDICTS,
            to=envelope.to,
            body=envelope.text,
            from_=settings.MIA_PHONE_NUMBER,  # Also with a service, so that we answer from the number they texted.
            messaging_service_sid=settings.TWILIO.get("MESSAGING_SERVICE_SID", values.unset),
            status_callback=public_url("twilio_status") or values.unset,
        )
