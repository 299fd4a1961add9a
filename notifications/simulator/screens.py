"""What each device shows, and what is new since a browser last asked."""

from dataclasses import dataclass
from datetime import datetime

from django.db.models import Max, Min

from notifications.channels.whatsapp import chats
from notifications.channels.whatsapp.models import Chat
from notifications.models import Consent, Contact, OutboundMessage
from notifications.simulator.models import Device, Message
from notifications.simulator.suggestions import invitation_in, replies_in

MESSAGES_KEPT_ON_SCREEN = 200
INVITATION_LASTS_MESSAGES = 20  # After so many, its game has probably begun.


@dataclass(frozen=True)
class Seen:
    """The newest rows that a browser has."""

    device: int = 0
    message: int = 0


@dataclass(frozen=True)
class Screen:
    device: Device
    is_new: bool
    messages: list[Message]
    is_blank: bool
    replies: list[str]
    invitation: str
    opted_out: bool
    postponed_until: datetime | None
    window_open_until: datetime | None


def screens_since(seen: Seen, has_waitlist: bool = False) -> tuple[list[Screen], Seen]:
    # Read before the devices, so that no message counts as seen whose device is not.
    newest = Message.objects.aggregate(id=Max("id", default=0))["id"]
    devices = list(Device.objects.all())
    invitation = _latest_invitation()
    screens = [_screen(device, seen, newest, invitation, has_waitlist) for device in devices]
    return screens, Seen(device=devices[-1].pk if devices else 0, message=newest)


def _screen(device: Device, seen: Seen, newest: int, invitation: str, has_waitlist: bool) -> Screen:
    is_new = device.pk > seen.device
    messages = device.messages.defer("html").filter(pk__lte=newest)
    unseen = messages if is_new else messages.filter(pk__gt=seen.message)
    latest = device.latest_to_answer
    knows_the_table = messages.filter(text__icontains=invitation.removeprefix("JOIN ")).exists()
    contact = Contact.objects.filter(channel=device.channel, address=device.address)
    postponed = OutboundMessage.objects.filter(contact__in=contact, status=OutboundMessage.Status.POSTPONED)
    return Screen(
        device=device,
        is_new=is_new,
        messages=list(unseen.reverse()[:MESSAGES_KEPT_ON_SCREEN])[::-1],
        is_blank=latest is None,
        replies=replies_in(latest.body, has_waitlist) if latest else [],
        invitation="" if knows_the_table else invitation,
        opted_out=contact.exclude(consent=Consent.GIVEN).exists(),
        postponed_until=postponed.aggregate(at=Min("due_at"))["at"],
        window_open_until=chats.open_until(Chat.objects.filter(contact__in=contact).first()),
    )


def _latest_invitation() -> str:
    """Stands in for a friend who forwards it."""
    texts = Message.objects.filter(typed=False).reverse().values_list("text", flat=True)[:INVITATION_LASTS_MESSAGES]
    return next(filter(None, map(invitation_in, texts)), "")
