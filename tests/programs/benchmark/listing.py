"""Puts this many confirmed people on the waitlist."""

import sys

import django

import mia_project  # noqa: F401 (it names the settings)

django.setup()

from games.models import Player, PlayerContact  # noqa: E402
from games.waitlist.models import Entry  # noqa: E402
from notifications import timeline  # noqa: E402
from notifications.models import Contact  # noqa: E402

BATCH = 1000


def enlist(numbers):
    times = dict.fromkeys(["signed_up_at", "link_sent_at", "confirmed_at"], timeline.now())
    contacts = Contact.objects.bulk_create(Contact(channel="email", address=f"reader{n}@example.org") for n in numbers)
    players = Player.objects.bulk_create(Player(preferred_contact=contact, zone="UTC") for contact in contacts)
    PlayerContact.objects.bulk_create(PlayerContact(contact=each.preferred_contact, player=each) for each in players)
    Entry.objects.bulk_create(Entry(contact=contact, **times) for contact in contacts)


if __name__ == "__main__":
    everyone = range(int(sys.argv[1]))
    for start in everyone[::BATCH]:
        enlist(everyone[start : start + BATCH])
