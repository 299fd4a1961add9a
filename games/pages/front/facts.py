"""What the front pages say that the engine or the settings decide."""

import re
from datetime import timedelta

from django.conf import settings
from django.utils.translation import pgettext

from games.addresses import can_email_a_link
from games.engine import rules
from games.engine.ranks import RANKS
from games.pages.ways_in import WaysIn, written_number
from notifications.wording import phrase


def ways_in() -> dict[str, object]:
    """A channel that is off has no number or address."""
    number = settings.MIA_PHONE_NUMBER
    has_waitlist = settings.MIA_SIGNUP == "waitlist"
    first_word = pgettext("keyword", "RULES") if has_waitlist else pgettext("keyword", "PRACTICE")
    return {
        "is_demo": settings.MIA_DEMO,
        "has_waitlist": has_waitlist,
        "can_notify": can_email_a_link(),
        "address": settings.MIA_EMAIL_ADDRESS,
        "address_parts": re.split(r"(?=[@.])", settings.MIA_EMAIL_ADDRESS),  # A narrow page breaks it between these.
        "number": number,
        "written_number": written_number(number),
        "first_word": first_word,  # A newcomer's first message also tells us their language.
        "ways_in": WaysIn(first_word),
    }


def game() -> dict[str, object]:
    return {
        "ranks": RANKS,
        "throws": {
            "mixed": sum(rank.ways for rank in RANKS if not rank.is_double and not rank.is_mia),
            "double": sum(rank.ways for rank in RANKS if rank.is_double),
            "mia": sum(rank.ways for rank in RANKS if rank.is_mia),
        },
        "seats": (rules.MIN_SEATS, rules.MAX_SEATS),
        "strikes": rules.HouseRules().strikes,
        "strike_range": (rules.MIN_STRIKES, rules.MAX_STRIKES),
        "shortest_turn_minutes": rules.SHORTEST_TURN // timedelta(minutes=1),
        "longest_turn_days": rules.LONGEST_TURN.days,
        "turn_length": str(phrase("parts.span", seconds=settings.MIA_TURN_SECONDS)),
    }
