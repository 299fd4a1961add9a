"""Takes in a message, and keeps the 24-hour window that it opens."""

import re
from datetime import datetime, timedelta

from django.db import transaction

from notifications import inbox, timeline
from notifications.channels import registry
from notifications.channels.whatsapp.models import Chat
from notifications.channels.whatsapp.setup import NAME
from notifications.models import Contact
from notifications.sending import Button, Draft

# Short of 24 hours, because their message took time to reach us and ours may wait in Twilio's queue.
WINDOW = timedelta(hours=23, minutes=50)

_BUTTON_ID = re.compile(r"([a-z]{1,20}:[0-9]{1,9}/[0-9]{1,9})/(.+)")


def button_id(button: Button, draft: Draft) -> str:
    return f"{draft.topic}/{draft.turn}/{button.reply}"


@transaction.atomic
def receive(provider_id: str, sender: str, text: str, *, tapped: str | None = None, user_id: str = "") -> None:
    """`tapped` is a button's id. A tap's own text is the button's title, which names no turn and so is never read.

    A tap that comes without an id of ours plays nothing, and asks where things stand.
    """
    token = ""
    if tapped is not None:
        token, text = found.groups() if (found := _BUTTON_ID.fullmatch(tapped)) else ("", "STATUS")
    known = Chat.objects.filter(user_id=user_id).select_related("contact").first() if user_id else None
    address = known.contact.address if known else registry.get(NAME).normalise(sender)
    if inbox.receive(NAME, provider_id, address, text, token=token):
        contact, _ = Contact.objects.get_or_create(channel=NAME, address=address)
        news = {"written_as": sender, "opened_at": timeline.now()} | ({"user_id": user_id} if user_id else {})
        Chat.objects.update_or_create(contact=contact, defaults=news)


def of(contact_id: int) -> Chat | None:
    return Chat.objects.filter(pk=contact_id).first()


def open_until(chat: Chat | None) -> datetime | None:
    """None if the window is closed."""
    until = chat.opened_at + WINDOW if chat and chat.opened_at else None
    return until if until and until > timeline.now() else None


def close(contact_id: int, as_of: datetime) -> None:
    """A report may come after they have written again, and then changes nothing."""
    Chat.objects.filter(pk=contact_id, opened_at__lte=as_of).update(opened_at=None)
