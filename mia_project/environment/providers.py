"""Which providers the environment turns on. One that is half set stops start-up."""

from dataclasses import dataclass, field
from importlib.util import find_spec
from typing import Any

import phonenumbers
from django.core.exceptions import ImproperlyConfigured, ValidationError
from django.core.validators import validate_email

from mia_project.environment.variables import Environment
from notifications.channels import registry
from notifications.channels.email.setup import MAILBOX
from notifications.mailbox.account import Account, Endpoint, MalformedUrl, read_endpoint, verifying_context

SIMULATOR = "notifications.simulator.sender.SimulatedSender"

MAILBOX_URLS = ("MIA_SMTP_URL", "MIA_IMAP_URL")

TWILIO_REQUIRED = ("ACCOUNT_SID", "AUTH_TOKEN", "FROM_NUMBER")  # WhatsApp alone needs no FROM_NUMBER.
TWILIO_OPTIONAL = ("MESSAGING_SERVICE_SID", "API_URL", "WHATSAPP_NUMBER")

# The providers through which Anymail both sends and receives. Each list holds what guards the webhooks.
ANYMAIL_REQUIRED = {
    "amazon_ses": ("WEBHOOK_SECRET",),
    "brevo": ("BREVO_API_KEY", "WEBHOOK_SECRET"),
    "mailersend": ("MAILERSEND_API_TOKEN", "MAILERSEND_SIGNING_SECRET", "MAILERSEND_INBOUND_SECRET"),
    "mailgun": ("MAILGUN_API_KEY", "MAILGUN_WEBHOOK_SIGNING_KEY"),
    "mailjet": ("MAILJET_API_KEY", "MAILJET_SECRET_KEY", "WEBHOOK_SECRET"),
    "mailtrap": ("MAILTRAP_API_TOKEN", "MAILTRAP_TRACKING_SECRET", "MAILTRAP_INBOUND_SECRET"),
    "mandrill": ("MANDRILL_API_KEY", "MANDRILL_WEBHOOK_KEY"),
    "postal": ("POSTAL_API_KEY", "POSTAL_API_URL", "POSTAL_WEBHOOK_KEY"),
    "postmark": ("POSTMARK_SERVER_TOKEN", "WEBHOOK_SECRET"),
    "resend": ("RESEND_API_KEY", "WEBHOOK_SECRET"),
    "sendgrid": ("SENDGRID_API_KEY", "WEBHOOK_SECRET"),
    "sparkpost": ("SPARKPOST_API_KEY", "WEBHOOK_SECRET"),
}
ANYMAIL_EXTRA_PACKAGES = {"amazon_ses": "boto3", "postal": "cryptography"}
LONGEST_LOCAL_PART = 43  # Of the 64 characters that mail allows, a plus sign and a reply token take 21.


@dataclass(frozen=True)
class Providers:
    senders: dict[str, str]  # For each channel that is on, the class that sends on it.
    phone_number: str = ""
    email_address: str = ""
    email_provider: str = ""
    twilio: dict[str, str] = field(default_factory=dict)
    anymail: dict[str, Any] = field(default_factory=dict)
    mailbox: Account | None = None
    whatsapp_number: str = ""

    @property
    def is_demo(self) -> bool:
        return SIMULATOR in self.senders.values()


def read_providers(env: Environment) -> Providers:
    twilio, email_provider = _twilio(env), _email_provider(env)
    senders = {name: sender for name, setup in registry.setups().items() if (sender := setup.choose_sender(env.values))}
    if not senders:
        simulated, number = dict.fromkeys(registry.names(), SIMULATOR), "+12025550100"
        return Providers(simulated, number, "play@mia.example.com", whatsapp_number=number)
    is_mailbox = email_provider == MAILBOX
    return Providers(
        senders=senders,
        phone_number=_phone_number(env, "TWILIO_FROM_NUMBER"),
        whatsapp_number=_phone_number(env, "TWILIO_WHATSAPP_NUMBER"),
        email_address=_email_address(env) if email_provider else "",
        email_provider=email_provider,
        twilio=twilio,
        anymail=_anymail(env, email_provider) if email_provider and not is_mailbox else {},
        mailbox=_mailbox(env) if is_mailbox else None,
    )


def _twilio(env: Environment) -> dict[str, str]:
    twilio = {name: value for name in TWILIO_REQUIRED + TWILIO_OPTIONAL if (value := env.text(f"TWILIO_{name}"))}
    if not twilio:
        return {}
    for name in TWILIO_REQUIRED[:2] if "WHATSAPP_NUMBER" in twilio else TWILIO_REQUIRED:
        env.required(f"TWILIO_{name}", f"TWILIO_{next(iter(twilio))} is set, and texting needs both")
    if "API_URL" in twilio and not twilio["API_URL"].startswith(("http://", "https://")):
        raise env.wrong("TWILIO_API_URL", "an http:// or https:// address")
    return twilio


def _phone_number(env: Environment, name: str) -> str:
    if not env.text(name):
        return ""
    wrong = env.wrong(name, "a phone number with its country code, such as +12025550100")
    try:
        number = phonenumbers.parse(env.text(name))
    except phonenumbers.NumberParseException:
        raise wrong from None
    if phonenumbers.is_possible_number_with_reason(number) != phonenumbers.ValidationResult.IS_POSSIBLE:
        raise wrong
    return phonenumbers.format_number(number, phonenumbers.PhoneNumberFormat.E164)


def _email_provider(env: Environment) -> str:
    for name in env.values:
        if name.startswith("ANYMAIL_") or name in ("MIA_EMAIL_ADDRESS", *MAILBOX_URLS):
            env.required("MIA_EMAIL_PROVIDER", f"{name} is set, and email needs both")
    provider = env.text("MIA_EMAIL_PROVIDER").lower()
    if provider and provider not in (MAILBOX, *ANYMAIL_REQUIRED):
        raise env.wrong("MIA_EMAIL_PROVIDER", f"one of {', '.join((MAILBOX, *ANYMAIL_REQUIRED))}")
    return provider


def _email_address(env: Environment) -> str:
    address = env.required("MIA_EMAIL_ADDRESS", "players need an address to write to").lower()
    try:
        validate_email(address)
    except ValidationError:
        raise env.wrong("MIA_EMAIL_ADDRESS", "a bare address, such as play@mia.example.com") from None
    local = address.rpartition("@")[0]
    if "+" in local or len(local) > LONGEST_LOCAL_PART:
        raise env.wrong(
            "MIA_EMAIL_ADDRESS", f"an address with no + and at most {LONGEST_LOCAL_PART} characters before @"
        )
    return address


def _mailbox(env: Environment) -> Account:
    try:
        verifying_context(env.text("SSL_CERT_FILE"))
    except OSError:
        raise env.wrong("SSL_CERT_FILE", "a file of PEM certificates") from None
    return Account(smtp=_mail_server(env, "smtp"), imap=_mail_server(env, "imap"))


def _mail_server(env: Environment, protocol: str) -> Endpoint:
    name = f"MIA_{protocol.upper()}_URL"
    url = env.required(name, f"MIA_EMAIL_PROVIDER is {MAILBOX}, which needs it")
    try:
        return read_endpoint(url, protocol, env.text("SSL_CERT_FILE"))
    except MalformedUrl as error:
        raise ImproperlyConfigured(f"{name} {error}.") from None


def _anymail(env: Environment, provider: str) -> dict[str, Any]:
    for name in ANYMAIL_REQUIRED[provider]:
        env.required(f"ANYMAIL_{name}", f"MIA_EMAIL_PROVIDER is {provider}, which needs it")
    if (secret := env.text("ANYMAIL_WEBHOOK_SECRET")) and ":" not in secret.strip(":"):
        raise ImproperlyConfigured("ANYMAIL_WEBHOOK_SECRET must be written user:password.")
    if (package := ANYMAIL_EXTRA_PACKAGES.get(provider)) and not find_spec(package):
        raise ImproperlyConfigured(f"MIA_EMAIL_PROVIDER is {provider}, which needs `pip install {package}`.")
    return {
        name.removeprefix("ANYMAIL_"): {"true": True, "false": False}.get(value.lower(), value)
        for name, value in env.values.items()
        if name.startswith("ANYMAIL_")
    }
