"""What the waitlist hears from the outbox, which cannot import it."""

from django.dispatch import receiver

from games.models import PlayerContact
from games.services.people import players
from notifications.models import Contact
from notifications.outbox import hooks


@receiver(hooks.bulk_queried)
def _is_banned(contact: Contact, **_: object) -> bool:
    """The ban may have come while the mail waited. An imported address has no account to carry it."""
    banned_account = PlayerContact.objects.filter(contact=contact, player__banned_at__isnull=False)
    return banned_account.exists() or players.is_banned(contact.address)
