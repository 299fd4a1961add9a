"""What browsers and crawlers are told that they may do with a response."""

from http import HTTPStatus

from django.http import HttpRequest, HttpResponse

from notifications.email.sizes import View

CONTENT_SECURITY_POLICY = "; ".join(
    [
        "default-src 'self'",
        "img-src 'self' data:",
        "object-src 'none'",
        "base-uri 'none'",
        "form-action 'self'",
        "frame-ancestors 'none'",
    ]
)
PERMISSIONS_POLICY = "camera=(), geolocation=(), microphone=(), payment=(), usb=()"


def browser_policies(get_response: View) -> View:
    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        # A browser's own PDF viewer would be held to the policy too, and a 304's headers replace the cached ones.
        if response.get("Content-Type") != "application/pdf" and response.status_code != HTTPStatus.NOT_MODIFIED:
            response.setdefault("Content-Security-Policy", CONTENT_SECURITY_POLICY)
        response.setdefault("Permissions-Policy", PERMISSIONS_POLICY)
        # An address with a slug or a token in it is for whoever was given it. In robots.txt this would stop previews.
        if getattr(request.resolver_match, "captured_kwargs", None):
            response.setdefault("X-Robots-Tag", "noindex")
        return response

    return middleware
