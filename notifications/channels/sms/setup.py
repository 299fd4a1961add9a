"""What turns texting on."""

from collections.abc import Mapping

from notifications.channels.base import Setup


def _choose_sender(variables: Mapping[str, str]) -> str:
    return "notifications.channels.sms.sender.TwilioSender" if "TWILIO_FROM_NUMBER" in variables else ""


SETUP = Setup(_choose_sender, rate_variable="MIA_TEXTS_PER_SECOND", webhook_prefix="twilio/")
