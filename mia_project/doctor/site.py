"""Whether players and providers can open MIA_BASE_URL."""

from collections.abc import Iterator
from http import HTTPStatus
from ipaddress import ip_address
from urllib.parse import urlsplit

import requests
from django.conf import settings

from mia_project.doctor.findings import Finding, Grade

TOPIC = "Site"
LOCAL_ENDINGS = (".localhost", ".local", ".lan", ".home", ".home.arpa", ".internal", ".test")
TIMEOUT_SECONDS = 10


def examine() -> Iterator[Finding]:
    if not settings.MIA_HAS_SITE:
        yield Finding(Grade.OK, TOPIC, "There is none, so games go by reply alone and mail carries no links.")
    elif not settings.MIA_BASE_URL_IS_SET:
        yield Finding(Grade.WARNING, TOPIC, "MIA_BASE_URL is not set, so links and webhooks work only on this machine.")
    else:
        yield from judge(settings.MIA_BASE_URL)
        yield visit(settings.MIA_BASE_URL)


def judge(base_url: str) -> Iterator[Finding]:
    """By its text alone."""
    parts = urlsplit(base_url)
    if _is_local(parts.hostname or ""):
        yield Finding(Grade.WARNING, TOPIC, f"{base_url} is a loopback or private address, which players cannot open.")
    if parts.scheme == "http":
        yield Finding(Grade.WARNING, TOPIC, f"{base_url} is plain http, so sign-in links and dice travel unencrypted.")


def visit(base_url: str) -> Finding:
    """Only ever a warning: a server often cannot reach its own public address."""
    page = f"{base_url}/robots.txt"  # Unlike /healthz, it is redirected to https as a player's page would be.
    try:
        response = requests.get(page, timeout=TIMEOUT_SECONDS, allow_redirects=False)
    except requests.exceptions.SSLError:
        trouble = "has no certificate that can be trusted."
    except requests.RequestException as error:
        trouble = f"cannot be opened from here ({type(error).__name__})."
    else:
        if response.status_code == HTTPStatus.OK:
            return Finding(Grade.OK, TOPIC, f"{base_url} opens from here.")
        if response.headers.get("Location") == page:
            trouble = "redirects to itself. The proxy must send X-Forwarded-Proto: https, and MIA_PROXIES cannot be 0."
        else:
            trouble = f"answers {response.status_code}. Check where the proxy sends it, and its Host header."
    return Finding(Grade.WARNING, TOPIC, f"{base_url} {trouble}")


def _is_local(host: str) -> bool:
    try:
        return not ip_address(host).is_global
    except ValueError:
        name = host.rstrip(".")
        return "." not in name or name.endswith(LOCAL_ENDINGS)
