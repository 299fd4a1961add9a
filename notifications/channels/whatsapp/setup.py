"""What turns WhatsApp on."""

from collections.abc import Mapping

from notifications.channels.base import Setup

NAME = "whatsapp"
PREFIX = "whatsapp:"  # Twilio puts it before the address at both ends.


def _choose_sender(variables: Mapping[str, str]) -> str:
    return "notifications.channels.whatsapp.sender.WhatsAppSender" if "TWILIO_WHATSAPP_NUMBER" in variables else ""


SETUP = Setup(_choose_sender, rate_variable="MIA_WHATSAPPS_PER_SECOND", webhook_prefix="twilio/")
