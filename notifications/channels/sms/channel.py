"""Texts: proven by the carrier, short, paid for by the segment, and able to wake their reader."""

import phonenumbers
from django.conf import settings
from django.urls import path
from phonenumbers import PhoneNumber, PhoneNumberFormat
from phonenumbers.timezone import UNKNOWN_TIMEZONE, time_zones_for_number

from notifications.channels.base import BaseChannel, Routes
from notifications.channels.sms.segments import LONGEST_TEXT, count_segments
from notifications.channels.sms.webhooks import take_status, take_text
from notifications.sending import Addressee, Draft, Envelope, as_text

# A mobile number may fit all of a country's zones, which are listed by name and not by population.
LIKELIEST_ZONES = (
    "America/New_York",
    "America/Chicago",
    "America/Mexico_City",
    "America/Sao_Paulo",
    "America/Santiago",
    "Europe/London",
    "Europe/Madrid",
    "Europe/Lisbon",
    "Europe/Oslo",
    "Europe/Moscow",
    "Asia/Shanghai",
    "Australia/Sydney",
)


class SmsChannel(BaseChannel):
    label = "text"
    sender_is_proof = True
    threads = False
    is_terse = True
    wakes_reader = True
    is_metered = True
    needs_gsm = True
    has_carrier_rules = True

    def seal(self, draft: Draft, to: Addressee) -> Envelope:
        return Envelope(to.channel, to.address, as_text(draft.paragraphs)[:LONGEST_TEXT])

    def routes(self) -> Routes:
        if not settings.TWILIO:
            return []
        return [
            path("twilio/sms/", take_text, name="twilio_sms"),
            path("twilio/status/", take_status, name="twilio_status"),
        ]

    def cost(self, text: str) -> int:
        return count_segments(text)

    def read_address(self, typed: str) -> str | None:
        number = None if "@" in typed else _parse(typed)  # The library would find a number inside an email address.
        return phonenumbers.format_number(number, PhoneNumberFormat.E164) if number else None

    def write_address(self, address: str) -> str:
        number = _parse(address)
        return phonenumbers.format_number(number, PhoneNumberFormat.INTERNATIONAL) if number else address

    def guess_zone(self, address: str) -> str | None:
        number = _parse(address)
        if number is None:
            return None
        zones = time_zones_for_number(number)
        if settings.MIA_TIME_ZONE in zones or UNKNOWN_TIMEZONE in zones:
            return None
        return next((zone for zone in LIKELIEST_ZONES if zone in zones), zones[0])

    def country_of(self, address: str) -> str:
        number = _parse(address)
        country = phonenumbers.region_code_for_number(number) if number else None
        return country if country and country in phonenumbers.SUPPORTED_REGIONS else ""

    def barred_country(self, address: str) -> str:
        if not settings.MIA_SMS_COUNTRIES:
            return ""
        number = _parse(address)
        country = phonenumbers.region_code_for_number(number) if number else None
        return "" if country in settings.MIA_SMS_COUNTRIES else country or "unknown"

    def why_not_write_first(self) -> str:
        return f"we text only numbers that have texted us. Text {settings.MIA_PHONE_NUMBER} from it first."


def _parse(address: str) -> PhoneNumber | None:
    try:
        return phonenumbers.parse(address)
    except phonenumbers.NumberParseException:
        return None


CHANNEL = SmsChannel()
