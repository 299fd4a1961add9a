from django.conf import settings
from django.http import HttpRequest


def client_address(request: HttpRequest) -> str:
    """Each proxy of ours appends the address it heard from. Anything further left is the client's own word."""
    proxies: int = settings.MIA_PROXIES
    forwarded = [hop for part in request.META.get("HTTP_X_FORWARDED_FOR", "").split(",") if (hop := part.strip())]
    if 0 < proxies <= len(forwarded):
        return str(forwarded[-proxies])
    return str(request.META.get("REMOTE_ADDR", ""))
