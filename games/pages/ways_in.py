"""Our number and address, and links that open the reader's own app with a message to us written."""

from dataclasses import dataclass
from urllib.parse import quote

from django.conf import settings

from notifications.channels import registry
from notifications.models import Channel


@dataclass(frozen=True)
class WaysIn:
    """A channel that is off has no number or address."""

    message: str
    subject: str = "MiA!"

    @property
    def number(self) -> str:
        return written_number(settings.MIA_PHONE_NUMBER)

    @property
    def address(self) -> str:
        return str(settings.MIA_EMAIL_ADDRESS)

    @property
    def sms_link(self) -> str:
        # iOS wants the ampersand, and Android the question mark.
        return f"sms:{settings.MIA_PHONE_NUMBER}?&body={quote(self.message)}"

    @property
    def whatsapp_number(self) -> str:
        return written_number(settings.MIA_WHATSAPP_NUMBER)

    @property
    def whatsapp_link(self) -> str:
        return f"https://wa.me/{settings.MIA_WHATSAPP_NUMBER.removeprefix('+')}?text={quote(self.message)}"

    @property
    def mail_link(self) -> str:
        return f"mailto:{quote(self.address, safe='@')}?subject={quote(self.subject)}&body={quote(self.message)}"


def written_number(number: str) -> str:
    return registry.get(Channel.SMS).write_address(number)
