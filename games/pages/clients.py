"""Who is visiting, for the sake of rate limits."""

import re
from ipaddress import IPv6Address, IPv6Network, ip_address

from django.conf import settings
from django.http import HttpRequest

IPV6_PREFIX = 56  # What one household is commonly given.
WITH_PORT = re.compile(r"\[(.+)\](?::\d+)?|([\d.]+):\d+")


def client_of(request: HttpRequest) -> str:
    """The same for every address that one client could choose from."""
    heard = _heard_from(request)
    if parts := WITH_PORT.fullmatch(heard):
        heard = parts[1] or parts[2]
    try:
        address = ip_address(heard)
    except ValueError:
        return heard
    if isinstance(address, IPv6Address):
        return str(address.ipv4_mapped or IPv6Network((int(address), IPV6_PREFIX), strict=False))
    return str(address)


def _heard_from(request: HttpRequest) -> str:
    """Each proxy of ours appends the address it heard from. Anything further left is the client's own word."""
    proxies: int = settings.MIA_PROXIES
    forwarded = [hop for part in request.META.get("HTTP_X_FORWARDED_FOR", "").split(",") if (hop := part.strip())]
    if 0 < proxies <= len(forwarded):
        return str(forwarded[-proxies])
    return str(request.META.get("REMOTE_ADDR", ""))
