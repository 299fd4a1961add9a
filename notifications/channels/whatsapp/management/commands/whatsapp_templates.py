from typing import Any

from django.conf import settings
from django.core.management.base import BaseCommand, CommandError

from notifications.channels.whatsapp.content import TROUBLE, ContentApi
from notifications.channels.whatsapp.setup import NAME


class Command(BaseCommand):
    help = "Creates the WhatsApp templates that Twilio lacks, asks for approval, and says where each stands."

    def handle(self, *args: Any, **options: Any) -> None:
        if settings.MIA_DEMO or NAME not in settings.MIA_SENDERS:
            raise CommandError("WhatsApp is off. Set TWILIO_WHATSAPP_NUMBER.")
        api = ContentApi()
        try:
            try:
                api.create_missing()
            finally:
                api.refresh()
            states = api.states()
        except TROUBLE as error:
            raise CommandError(f"Twilio did not take it. It is safe to run this again. {error}") from None
        for state in states:
            self.stdout.write(str(state))
