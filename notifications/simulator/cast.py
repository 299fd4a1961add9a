"""The people whose devices the simulator lends out, at numbers and addresses that are reserved for fiction."""

from django.db import transaction

from notifications.models import Channel
from notifications.simulator.models import Device

NAMES = (
    *("Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ida", "Jo"),
    *("Kit", "Lou", "Mel", "Ned", "Oz", "Pam", "Quin", "Rex", "Sal", "Tam"),
)
OPENING_CHANNELS = (Channel.SMS, Channel.EMAIL, Channel.SMS)


@transaction.atomic
def seat_the_regulars() -> None:
    if not Device.objects.exclude(owner="").exists():
        for channel in OPENING_CHANNELS:
            add_device(channel)


@transaction.atomic
def add_device(channel: str) -> Device | None:
    """None once every name is taken."""
    taken = Device.objects.exclude(owner="").count()
    if taken >= len(NAMES):
        return None
    owner = NAMES[taken]
    address = f"+121255501{taken + 1:02}" if channel != Channel.EMAIL else f"{owner.lower()}@example.org"
    device, _ = Device.objects.update_or_create(channel=channel, address=address, defaults={"owner": owner})
    return device
