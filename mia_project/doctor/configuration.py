"""Settings that are valid, or start-up would have stopped, but that an operator may regret."""

from collections.abc import Iterator

from django.conf import settings
from django.core import checks

from mia_project.doctor.findings import Finding, Grade
from notifications.channels import registry
from notifications.models import Channel

TOPIC = "Settings"

# What no call to the provider can check.
_CAVEATS = {
    "amazon_ses": "SES bounces incoming mail over 150 KB, which is one photo, unless its receipt rule stores to S3.",
    "mailersend": "MailerSend does not retry incoming mail, so a move that comes while the server is down is lost.",
    "postal": "Postal does not retry incoming mail after a server error, so that move is lost.",
    "sendgrid": "Anymail has dropped its support for SendGrid.",
}


def examine() -> Iterator[Finding]:
    if settings.MIA_DEMO:
        yield Finding(Grade.WARNING, TOPIC, "No provider is set, so this is the demo and reaches nobody.")
    else:
        channels = " and ".join(registry.get(channel).label for channel in settings.MIA_SENDERS)
        yield Finding(Grade.OK, TOPIC, f"Live, by {channels}.")
    for regret in _regrets():
        yield Finding(Grade.WARNING, TOPIC, regret)
    for message in checks.run_checks(include_deployment_checks=settings.MIA_BASE_URL.startswith("https:")):
        if not message.is_silenced():
            yield Finding(Grade.FAILED if message.is_serious() else Grade.WARNING, "Django", message.msg)


def _regrets() -> Iterator[str]:
    if settings.DEBUG:
        yield "DEBUG is on, and its error pages show secrets."
    if not settings.MIA_OPERATOR_EMAIL:
        yield "MIA_OPERATOR_EMAIL is not set: alerts reach only the log and the admin, and /privacy/ names nobody."
    elif not registry.get(Channel.EMAIL).read_address(settings.MIA_OPERATOR_EMAIL):
        yield "MIA_OPERATOR_EMAIL is not a bare email address, so alerts cannot reach it."
    elif Channel.EMAIL not in settings.MIA_SENDERS:
        yield "Email is off, so alerts cannot reach MIA_OPERATOR_EMAIL. Watch /healthz/work and the admin."
    if caveat := _CAVEATS.get(settings.MIA_EMAIL_PROVIDER):
        yield caveat
    if settings.TWILIO and not settings.MIA_SEGMENTS_PER_DAY:
        yield "MIA_SEGMENTS_PER_DAY is not set, so nothing limits a day's bill for texts."
    if settings.TWILIO and not settings.MIA_SMS_COUNTRIES:
        yield "MIA_SMS_COUNTRIES is not set, so any country is texted, at its own price."
    if not settings.CELERY_BROKER_URL.startswith("memory:") and not settings.MIA_SECRET_KEY_IS_SET:
        yield "MIA_SECRET_KEY is not set. Only `serve` starts without it."
