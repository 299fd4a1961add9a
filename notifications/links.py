from django.conf import settings
from django.urls import reverse


def public_url(route: str, *arguments: object) -> str:
    """A link for a message. It is empty where there is no public site, and the wording then leaves it out."""
    return settings.MIA_BASE_URL + reverse(route, args=arguments) if settings.MIA_HAS_SITE else ""
