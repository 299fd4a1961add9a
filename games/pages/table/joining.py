"""The ways into a lobby from its page."""

from dataclasses import dataclass, field

import segno
from django.utils.safestring import SafeString, mark_safe

from games.pages.ways_in import WaysIn


@dataclass(frozen=True)
class WaysToJoin(WaysIn):
    page_url: str = field(kw_only=True)

    @classmethod
    def at(cls, code: str, page_url: str) -> "WaysToJoin":
        """The message ends in a space, so that the joiner's next keystroke starts their name."""
        return cls(f"JOIN {code} ", f"JOIN {code}", page_url=page_url)

    @property
    def qr_code(self) -> SafeString:
        """It leads to the page, where a phone is offered both links."""
        return mark_safe(segno.make_qr(self.page_url, error="m").svg_inline(omitsize=True))
