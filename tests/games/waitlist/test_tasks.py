from games.waitlist.models import Entry
from games.waitlist.tasks import tidy
from notifications.models import Contact


def test_an_address_that_never_answered_is_forgotten_after_30_days(club, visitor):
    host = club.phone("Host")
    club.lobby(host)
    for name in ("invited", "again"):
        host.send(f"INVITE {name}@example.org")
    visitor("confirmed@example.org").join()
    for name in ("typed", "declined"):
        visitor(f"{name}@example.org").sign_up()
    visitor("declined@example.org").unsubscribe()
    club.wait(days=29)
    club.lobby(host)
    host.send("INVITE again@example.org")
    tidy()
    assert Contact.objects.filter(channel="email").count() == 5

    club.wait(days=2)
    tidy()
    kept = Contact.objects.filter(channel="email").values_list("address", flat=True)
    assert {address.partition("@")[0] for address in kept} == {"again", "confirmed", "declined"}
    assert Entry.objects.get().contact.address == "confirmed@example.org"
