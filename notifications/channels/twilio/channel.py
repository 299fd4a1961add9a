"""A channel to a phone through Twilio: proven by the provider, short, paid for, and able to wake its reader."""

from abc import abstractmethod

import phonenumbers
from django.conf import settings
from django.http import QueryDict
from phonenumbers import PhoneNumber, PhoneNumberFormat
from phonenumbers.timezone import UNKNOWN_TIMEZONE, time_zones_for_number

from notifications.channels.base import BaseChannel

E164 = r"\+[1-9][0-9]{6,14}"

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


class TwilioChannel(BaseChannel):
    sender_is_proof = True
    threads = False
    is_terse = True
    wakes_reader = True
    is_metered = True

    @abstractmethod
    def take(self, form: QueryDict) -> None:
        """Store an incoming message, if its sender is one of this channel's. One webhook serves them all."""

    def write_address(self, address: str) -> str:
        number = parse_number(address)
        return phonenumbers.format_number(number, PhoneNumberFormat.INTERNATIONAL) if number else address

    def guess_zone(self, address: str) -> str | None:
        number = self._number_to_place(address)
        if number is None:
            return None
        zones = time_zones_for_number(number)
        if settings.MIA_TIME_ZONE in zones or UNKNOWN_TIMEZONE in zones:
            return None
        return next((zone for zone in LIKELIEST_ZONES if zone in zones), zones[0])

    def country_of(self, address: str) -> str:
        number = parse_number(address)
        country = phonenumbers.region_code_for_number(number) if number else None
        return country if country and country in phonenumbers.SUPPORTED_REGIONS else ""

    def barred_country(self, address: str) -> str:
        if not settings.MIA_SMS_COUNTRIES:
            return ""
        country = self.country_of(address)
        return "" if country in settings.MIA_SMS_COUNTRIES else country or "unknown"

    def _number_to_place(self, address: str) -> PhoneNumber | None:
        return parse_number(address)


def parse_number(address: str) -> PhoneNumber | None:
    try:
        return phonenumbers.parse(address)
    except phonenumbers.NumberParseException:
        return None


def read_number(typed: str) -> str | None:
    number = None if "@" in typed else parse_number(typed)  # The library would find a number inside an email address.
    return phonenumbers.format_number(number, PhoneNumberFormat.E164) if number else None
