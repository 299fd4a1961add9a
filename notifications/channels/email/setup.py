"""What turns email on."""

from collections.abc import Mapping

from notifications.channels.base import Setup
from notifications.channels.email.sizes import MAIL_ROUTES

MAILBOX = "mailbox"  # As `MIA_EMAIL_PROVIDER`, an ordinary mail account. Any other value is one of Anymail's providers.


def _choose_sender(variables: Mapping[str, str]) -> str:
    provider = variables.get("MIA_EMAIL_PROVIDER", "").lower()
    if provider == MAILBOX:
        return "notifications.mailbox.sender.SmtpSender"
    return "notifications.channels.email.sender.AnymailSender" if provider else ""


SETUP = Setup(_choose_sender, rate_variable="MIA_EMAILS_PER_SECOND", webhook_prefix=MAIL_ROUTES)
