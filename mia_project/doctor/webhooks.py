"""The addresses to give each provider."""

from urllib.parse import quote

from django.conf import settings

from notifications.channels.email.sizes import MAIL_ROUTES
from notifications.wording import public_url

TWILIO_RETRIES = "#rc=3&rp=ct,rt,5xx"


def to_paste() -> dict[str, str]:
    addresses = {}
    if settings.TWILIO:
        addresses["Twilio's webhook for incoming messages (POST)"] = public_url("twilio_sms") + TWILIO_RETRIES
    if settings.ANYMAIL:
        name = settings.MIA_EMAIL_PROVIDER.replace("_", " ").title()
        addresses[f"{name}'s webhook for incoming mail"] = for_email("inbound")
        addresses[f"{name}'s webhook for deliveries, bounces and complaints"] = for_email("tracking")
    return addresses


def for_email(kind: str) -> str:
    provider = settings.MIA_EMAIL_PROVIDER
    scheme, _, host = settings.MIA_BASE_URL.partition("://")
    if secret := settings.ANYMAIL.get("WEBHOOK_SECRET"):
        user, _, password = secret.partition(":")
        host = f"{quote(user, safe='')}:{quote(password, safe='')}@{host}"
    route = "" if provider == "mandrill" else f"{kind}/"  # It has one for both.
    return f"{scheme}://{host}/{MAIL_ROUTES}{provider}/{route}"
