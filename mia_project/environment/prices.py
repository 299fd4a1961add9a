"""What the operator says that a message costs. The settings read this before Django starts, so it imports no model."""

import re
from decimal import Decimal

import phonenumbers
from django.core.exceptions import ImproperlyConfigured

from mia_project.environment.variables import Environment
from notifications.channels import registry
from notifications.channels.whatsapp import setup as whatsapp

Prices = dict[tuple[str, str, str], Decimal]  # By channel, "in", "out" or "template", and country ("" for any).

_ENTRY = re.compile(r"(\w+):(in|out|template)(?::(\w+))?=(.*)", re.IGNORECASE)
_AMOUNT = re.compile(r"[0-9]{1,6}(\.[0-9]{1,8})?|\.[0-9]{1,8}")


def read_prices(env: Environment, name: str) -> Prices:
    prices: Prices = {}
    # A comma before a digit is a decimal comma, which is refused whole and not taken for the end of a price.
    for entry in re.sub(r",(?![0-9])", " ", env.text(name)).split():
        if not (parts := _ENTRY.fullmatch(entry)):
            raise _wrong(name, entry, "write a price like sms:out=0.05, sms:out:US=0.0083 or email:in=0")
        channel, kind, country = key = parts[1].lower(), parts[2].lower(), (parts[3] or "").upper()
        if channel not in registry.names():
            raise _wrong(name, entry, f"the channels are {', '.join(registry.names())}")
        if kind == "template" and channel != whatsapp.NAME:
            raise _wrong(name, entry, "only whatsapp has templates")
        if country and country not in phonenumbers.SUPPORTED_REGIONS:
            raise _wrong(name, entry, "a country is a two-letter code, such as US or GB")
        if not _AMOUNT.fullmatch(parts[4]):
            raise _wrong(name, entry, "an amount is a plain number from 0 to 999999, such as 0.0083")
        if key in prices:
            raise _wrong(name, entry, "that price is already given")
        prices[key] = Decimal(parts[4])
    return prices


def read_currency(env: Environment, name: str) -> str:
    code = env.text(name, "USD").upper()
    if not re.fullmatch("[A-Z]{3}", code):
        raise env.wrong(name, "a three-letter code, such as USD or EUR")
    return code


def _wrong(name: str, entry: str, why: str) -> ImproperlyConfigured:
    return ImproperlyConfigured(f"{name} has {entry!r}, but {why}.")
