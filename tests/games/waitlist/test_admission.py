import pytest
from django.core.management import CommandError, call_command

from games.models import Player, Table
from games.waitlist import admission
from games.waitlist.models import Entry
from notifications.models import Contact


def places():
    return {entry.contact.address.partition("@")[0]: entry.place for entry in Entry.objects.all()}


def test_only_a_post_confirms_and_only_once(dee, client, club):
    dee.sign_up()
    assert "Confirm my address" in client.get(dee.link).text
    club.work()
    assert len(dee.inbox) == 1
    assert not Player.objects.exists()

    for _ in range(2):
        assert "You are in" in dee.confirm().text
    assert len(dee.inbox) == 2
    assert "reply NEW" in dee.last


@pytest.mark.parametrize(
    ("reply", "is_practice"),
    [*((reply, True) for reply in ("Hello", "Thanks!", "ok", "Yes", "Sounds fun, count me in")), ("NEW", False)],
)
def test_a_reply_to_the_welcome_starts_practice_unless_it_is_a_command(dee, reply, is_practice):
    dee.join().send(reply)
    assert Table.objects.get().is_practice == is_practice


@pytest.mark.parametrize(("supplied", "zone"), [("Europe/Berlin", "Europe/Berlin"), ("", "UTC"), ("../nowhere", "UTC")])
def test_the_welcome_names_the_zone_we_assumed(dee, supplied, zone):
    dee.join(zone=supplied)
    assert dee.player.zone == zone
    assert f"on {zone.rpartition('/')[2]} time" in dee.last
    assert "QUIET WEEKENDS" in dee.last


def test_a_player_stays_who_they_were(dee, club):
    club.mailbox("Dee").arrive()
    Player.objects.update(zone="Asia/Tokyo", zone_is_guess=False)
    dee.join(zone="Europe/Berlin")
    assert list(Player.objects.values_list("name", "zone")) == [("Dee", "Asia/Tokyo")]
    assert "assumed" not in dee.last


def test_an_expired_link_offers_a_new_one_and_stays_dead(dee, club, client):
    dee.sign_up()
    old = dee.link
    club.wait(days=7)
    page = dee.confirm()
    assert (page.status_code, 'name="email"' in page.text) == (410, True)
    assert not Player.objects.exists()

    dee.sign_up()
    page = client.post(old)
    assert (page.status_code, 'name="email"' in page.text) == (404, True)
    assert "You are in" in dee.confirm().text


def test_each_learns_their_place_and_cannot_play_yet(queue, client):
    for place, person in enumerate(queue, 1):
        assert f"You are number {place} " in person.last
        assert f"number {place} in line" in client.get(person.link).text
    assert "waitlist" in queue[0].send("hello")
    assert not Table.objects.exists()


def test_the_command_invites_in_order(queue, dee, club, capsys):
    dee.sign_up()
    call_command("invite", "2")
    club.work()
    assert capsys.readouterr().out == "Invited 2. Still waiting: 1.\n"
    assert [person.player.admitted for person in queue] == [True, True, False]
    assert ["The wait is over" in person.last for person in queue] == [True, True, False]
    assert places() == {"ann": None, "bo": None, "cy": 1, "dee": None}
    assert "Your turn" in queue[0].send("hello")
    assert admission.invite_next(10) == 1


@pytest.mark.parametrize("count", ["0", "many", "1.5", "9" * 30])
def test_the_command_refuses_a_bad_count(count):
    with pytest.raises(CommandError, match="whole number"):
        call_command("invite", count)


def test_nobody_is_invited_who_could_not_be_told(queue, go_live):
    go_live("twilio")
    with pytest.raises(CommandError, match="Email is off"):
        call_command("invite", "1")
    assert Entry.objects.queue().count() == 3


def test_unsubscribing_leaves_the_queue_and_confirming_again_joins_its_end(queue, club):
    ann = queue[0]
    ann.unsubscribe()
    assert places() == {"ann": None, "bo": 1, "cy": 2}

    club.wait(minutes=1)
    ann.sign_up()
    assert "stay off unless you confirm" in ann.last
    assert places()["ann"] is None
    ann.confirm()
    assert "You are number 3" in ann.last


def test_an_entry_goes_with_its_contact(dee):
    dee.sign_up()
    Contact.objects.get().delete()
    assert not Entry.objects.exists()


def test_a_used_link_cannot_undo_an_unsubscribe(dee, club):
    used = dee.join().link
    dee.unsubscribe()
    assert dee.post(used).status_code == 410
    club.wait(minutes=1)
    dee.sign_up()
    assert dee.post(used).status_code == 404
    assert not Contact.objects.get().is_reachable
