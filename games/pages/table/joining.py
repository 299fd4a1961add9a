"""The ways into a lobby from its page."""

from dataclasses import dataclass
from urllib.parse import quote

import segno
from django.conf import settings
from django.utils.safestring import SafeString, mark_safe

from games.accounts.views.access import written_number


@dataclass(frozen=True)
class WaysIn:
    """The links end in a space, so that the joiner's next keystroke starts their name."""

    code: str
    page_url: str

    @property
    def number(self) -> str:
        return written_number(settings.MIA_PHONE_NUMBER)

    @property
    def address(self) -> str:
        return str(settings.MIA_EMAIL_ADDRESS)

    @property
    def sms_link(self) -> str:
        # iOS wants the ampersand, and Android the question mark.
        return f"sms:{settings.MIA_PHONE_NUMBER}?&body={self._message}%20"

    @property
    def mail_link(self) -> str:
        return f"mailto:{quote(self.address, safe='@')}?subject={self._message}&body={self._message}%20"

    @property
    def qr_code(self) -> SafeString:
        """It leads to the page, where a phone is offered both links."""
        return mark_safe(segno.make_qr(self.page_url, error="m").svg_inline(omitsize=True))

    @property
    def _message(self) -> str:
        return quote(f"JOIN {self.code}")
