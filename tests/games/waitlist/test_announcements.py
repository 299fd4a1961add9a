import re

import pytest
from django.core.management import CommandError
from django.urls import reverse

from games.models import Player, PlayerContact
from games.moderation import bans
from games.moderation.models import Report
from games.services.people import players
from games.waitlist import tasks
from games.waitlist.models import Announcement, Copy, Entry
from notifications import outbox, retention, timeline
from notifications.models import Contact, OutboundMessage
from notifications.outbox import delivery
from notifications.sending import LEASE, Verdict

SUBJECT = "We are open"


@pytest.fixture
def announce(command, tmp_path):
    def run(*flags, to="waiting", text="Come in.\n\nThe dice\nare warm."):
        (file := tmp_path / "launch.txt").write_text(text)
        return command("announce", file, "--subject", SUBJECT, "--to", to, *flags)

    return run


def told(club):
    return [each.envelope.to.partition("@")[0] for each in club.provider.sent if each.envelope.subject == SUBJECT]


def test_a_preview_and_a_test_reach_no_reader(queue, announce, tick, club):
    assert "To: The waiting (3)\nSubject: We are open\n\nCome in.\n\nThe dice are warm." in announce()
    announce("--test", "me@example.org")
    tick()
    test = club.provider.sent[-1].envelope
    assert (test.to, test.subject, told(club)) == ("me@example.org", "[Test] We are open", [])


@pytest.mark.parametrize(
    ("audience", "readers"), [("waiting", ["bo"]), ("invited", ["ann"]), ("players", ["ann", "bo", "gus"])]
)
def test_only_confirmed_and_subscribed_mailboxes_are_told(
    queue, visitor, command, announce, tick, club, audience, readers
):
    command("invite", 1)
    queue[2].unsubscribe()
    visitor("dee@example.org").sign_up()
    Player.objects.filter(pk=visitor("eve@example.org").join().player.pk).update(banned_at=timeline.now())
    club.phone("Flo").arrive()
    club.mailbox("Gus").arrive()
    assert f"({len(readers)})" in announce("--send", to=audience)
    tick(3)
    assert told(club) == readers


def test_two_mailboxes_get_one_copy_even_if_the_preference_changes_midway(queue, announce, tick, club):
    ann = queue[0].player
    work = Contact.objects.create(channel="email", address="work@example.org")
    PlayerContact.objects.create(contact=work, player=ann)
    assert "(3)" in announce("--send", to="players")
    tick()
    players.prefer(ann, work)
    tick(2)
    announce("--send", to="players", text="Again.")
    tick(2)
    assert told(club) == ["ann", "bo", "cy", "bo", "cy", "work"]


def test_a_crash_in_mid_batch_and_a_second_send_repeat_nothing(queue, announce, command, tick, club, monkeypatch):
    announce("--send")
    tick()
    assert "Sending: 2 of 3 sent" in command("announcements")
    with monkeypatch.context() as patch:
        patch.setattr(Announcement, "save", lambda *_, **__: 1 / 0)
        with pytest.raises(ZeroDivisionError):
            tasks.feed()
    assert "not sent twice" in announce("--send")
    tick(3)
    assert told(club) == ["ann", "bo", "cy"]
    assert "Finished: 3 of 3 sent" in command("announcements")


def test_a_game_message_overtakes_it(queue, announce, club):
    announce("--send")
    tasks.feed()
    queue[2].write("STATUS")
    club.read_inbox()
    delivery.deliver_next("email")
    assert (club.provider.sent[-1].envelope.to, told(club)) == ("cy@example.org", [])


def test_the_outbox_is_not_filled_while_the_provider_is_down(queue, announce, tick, club):
    club.provider.refusing["email"] = Verdict.RETRY
    announce("--send")
    tick(3)
    assert Copy.objects.count() == 2


def test_unsubscribing_counts_until_the_moment_of_sending(queue, announce, command, club):
    announce("--send")
    tasks.feed()
    queue[0].unsubscribe()
    assert told(club) == ["bo", "cy"]
    assert "2 of 3 sent, 1 failed or opted out" in command("announcements")
    mail = queue[1].inbox[-1].envelope
    assert mail.headers["List-Unsubscribe"].strip("<>") in mail.text


def test_stopping_takes_back_what_is_queued_and_resuming_sends_the_rest(queue, announce, command, tick, club):
    announce("--send")
    number = Announcement.objects.get().pk
    tasks.feed()
    delivery.deliver_next("email")
    assert "Stopped: 1 of 3 sent" in command("announcements", "--stop", number)
    announce("--send")
    tick(2)
    assert told(club) == ["ann"]
    club.go_down(days=400)
    retention.purge()
    command("announcements", "--resume", number)
    tick(2)
    assert told(club) == ["ann", "bo", "cy"]
    with pytest.raises(CommandError, match="nothing left to stop"):
        command("announcements", "--stop", number)


def test_the_words_stay_text(queue, announce, tick, admin_client):
    announce("--send", text="<b>{{ settings.SECRET_KEY }}</b> {% if %}\r\n- one\r\n- two")
    tick()
    assert queue[0].last == "<b>{{ settings.SECRET_KEY }}</b> {% if %}\n\n- one\n\n- two"
    page = admin_client.get(reverse("admin:waitlist_announcement_change", args=[Announcement.objects.get().pk]))
    assert "&lt;b&gt;{{" in page.text
    assert "&lt;b&gt;{{" in queue[0].inbox[-1].envelope.html


@pytest.mark.parametrize(
    ("text", "problem"), [(" \n", "required"), ("a" * 5001, "5000"), ("a\x02b", "U.0002"), ("Hello", "Nobody")]
)
def test_what_cannot_be_sent_is_refused(club, announce, text, problem):
    with pytest.raises(CommandError, match=problem):
        announce("--send", text=text)
    assert not Announcement.objects.exclude(status="draft").exists()


def test_the_admin_sends_once_and_only_what_was_previewed(queue, admin_client, tick, club):
    words = {"audience": "waiting", "subject": SUBJECT, "text": "Come in."}
    old = admin_client.post(reverse("admin:waitlist_announcement_add"), words | {"text": "Cmoe in."}).url
    page = admin_client.post(old, words).url
    assert "was rewritten" in admin_client.post(old, {"action": "send"}, follow=True).text
    assert "Send this to 3 people" in admin_client.get(page).text
    assert "on its way" in admin_client.post(page, {"action": "test", "address": "me@example.org"}, follow=True).text
    assert "Sending: 0 of 3" in admin_client.post(page, {"action": "send"}, follow=True).text
    assert "done already" in admin_client.post(page, {"action": "send"}, follow=True).text
    assert "Stopped: 0 of 3" in admin_client.post(page, {"action": "stop"}, follow=True).text
    admin_client.post(page, {"action": "resume"})
    tick(3)
    assert (told(club), queue[0].last) == (["ann", "bo", "cy"], "Come in.")
    assert "Finished: 3 of 3" in admin_client.get(reverse("admin:waitlist_announcement_changelist")).text


def test_announcing_and_importing_need_permission(queue, announce, club, client, django_user_model):
    club.expects_tracebacks = True  # Django logs a refusal with one.
    announce()
    client.force_login(django_user_model.objects.create_user("clerk", is_staff=True))
    page = reverse("admin:waitlist_announcement_change", args=[Announcement.objects.get().pk])
    for url in (page, reverse("admin:waitlist_announcement_add"), reverse("admin:waitlist-import")):
        assert (client.get(url).status_code, client.post(url, {"action": "send"}).status_code) == (403, 403)


def test_invite_all_lets_in_those_who_were_waiting_with_a_note(queue, dee, command, tick, club):
    assert "Invited 1. The running server invites the rest" in command(
        "invite", "all", "--note", "Sorry for the <wait>."
    )
    with pytest.raises(CommandError, match="already"):
        command("invite", "all")
    club.wait(seconds=1)
    dee.join()
    tick(2)
    assert all("the players are not.\n\nSorry for the <wait>.\n\nTo play" in person.last for person in queue)
    assert [entry.contact.address for entry in Entry.objects.queue()] == [dee.address]
    assert "Finished: 3 of 3 invited" in command("announcements")


def test_invite_all_does_not_empty_the_audience_of_an_earlier_announcement(queue, announce, command, tick, club):
    announce("--send")
    command("invite", "all")
    tick(4)
    assert told(club) == ["ann", "bo", "cy"]
    assert all("The wait is over" in person.last for person in queue)


def test_the_admin_keeps_a_refused_note_and_invites_all(queue, admin_client, club):
    invite = reverse("admin:waitlist-invite")
    assert "Mind the step." in admin_client.post(invite, {"count": "0", "note": "Mind the step."}, follow=True).text
    assert "Invited 3." in admin_client.post(invite, {"count": ["10", "all"], "note": "Hello."}, follow=True).text
    assert OutboundMessage.objects.filter(status="ready", intent__body__facts__note=["Hello."]).count() == 3


def test_the_operators_links_can_be_clicked_and_copied(queue, announce, command, tick):
    words = "See https://example.com/a?b=1&c=2. <b>"
    announce("--send", text=words)
    tick(2)
    command("invite", 1, "--note", words)
    tick()
    for mail in queue[0].inbox[-2:]:
        assert '<a href="https://example.com/a?b=1&amp;c=2"' in mail.envelope.html
        assert "&lt;b&gt;" in mail.envelope.html
        assert "\u2060" not in mail.envelope.html


def test_stopping_invite_all_gives_the_unwelcomed_their_places_back(queue, command, tick, club):
    command("invite", "all")
    tasks.feed()
    delivery.deliver_next("email")
    number = Announcement.objects.get().pk
    assert "Stopped: 1 of 3 invited" in command("announcements", "--stop", number)
    tick()
    assert [entry.contact.address for entry in Entry.objects.queue()] == [each.address for each in queue[1:]]
    assert "The wait is over" not in queue[1].last
    command("announcements", "--resume", number)
    tick(3)
    assert [sum("The wait is over" in mail.text for mail in each.inbox) for each in queue] == [1, 1, 1]
    assert "Finished: 3 of 3 invited" in command("announcements")


def test_progress_says_when_the_provider_is_refusing_copies(queue, announce, command, tick, club, admin_client):
    announce("--send")
    page = reverse("admin:waitlist_announcement_change", args=[Announcement.objects.get().pk])
    assert "not getting through" not in admin_client.get(page).text
    club.provider.refusing["email"] = Verdict.RETRY
    tick()
    assert "Sending: 0 of 3 sent, 2 to be tried again." in command("announcements")
    assert "not getting through" in admin_client.get(page).text
    club.provider.refusing.clear()
    club.wait(minutes=1)
    tick(2)
    assert "Finished: 3 of 3 sent." in command("announcements")


def test_invite_all_says_when_its_welcomes_failed(queue, command, tick, club):
    club.provider.refusing["email"] = Verdict.REFUSED
    command("invite", "all")
    tick(3)
    assert "Finished: 3 of 3 invited. Welcomes: 3 failed or opted out." in command("announcements")


def test_a_restored_announcement_waits_for_the_operator_and_an_invitation_goes_on(queue, announce, command, tick, club):
    announce("--send")
    number = Announcement.objects.get().pk
    tasks.feed()
    command("invite", "all")
    assert command("after_restore").count("is stopped") == 1
    tick(3)
    assert told(club) == []
    assert all("The wait is over" in person.last for person in queue)
    assert f"{number}. We are open (to waiting). Stopped" in command("announcements")


@pytest.mark.parametrize("is_stopped_meanwhile", [False, True])
def test_a_ban_counts_until_the_moment_of_sending(queue, announce, command, tick, club, is_stopped_meanwhile):
    announce("--send")
    tasks.feed()
    number = Announcement.objects.get().pk
    if is_stopped_meanwhile:
        command("announcements", "--stop", number)
    bans.ban(Report.objects.create(reported=queue[0].player, filed_at=timeline.now()))
    if is_stopped_meanwhile:
        command("announcements", "--resume", number)
    outbox.release(queue[0].player.contacts())
    tick(2)
    assert told(club) == ["bo", "cy"]
    assert "Finished: 2 of 3 sent." in command("announcements")


def crash_in_mid_send(monkeypatch, *, is_taken):
    hand_over = delivery._hand_over

    def die(envelope):
        if is_taken:
            hand_over(envelope)
        raise SystemExit

    with monkeypatch.context() as patch:
        patch.setattr(delivery, "_hand_over", die)
        with pytest.raises(SystemExit):
            delivery.deliver_next("email")


def test_a_copy_taken_just_before_a_crash_is_in_doubt_and_not_repeated(queue, announce, command, club, monkeypatch):
    announce("--send")
    tasks.feed()
    crash_in_mid_send(monkeypatch, is_taken=True)
    club.wait(hours=1)
    assert told(club) == ["ann", "bo", "cy"]
    assert "Finished: 2 of 3 sent, 1 in doubt." in command("announcements")


def test_the_operator_can_send_a_copy_in_doubt_again(queue, announce, command, club, monkeypatch, admin_client):
    announce("--send")
    tasks.feed()
    crash_in_mid_send(monkeypatch, is_taken=False)
    queue[1].unsubscribe()
    club.wait(minutes=1)
    page = admin_client.get(reverse("admin:waitlist_announcement_change", args=[Announcement.objects.get().pk]))
    url = re.search(r'href="([^"]+)">the copies in doubt', page.text)[1]
    [copy] = admin_client.get(url).context["cl"].result_list
    admin_client.post(url, {"action": "retry", "_selected_action": copy.pk})
    club.work()
    assert told(club) == ["cy", "ann"]
    assert "Finished: 2 of 3 sent, 1 failed or opted out." in command("announcements")


def test_a_slow_send_settles_its_own_doubt(queue, announce, command, club, monkeypatch):
    announce("--send")
    tasks.feed()
    hand_over = delivery._hand_over

    def outlast_the_lease(envelope):
        club.traveller.shift(LEASE)
        delivery.requeue_due()
        assert "1 in doubt" in command("announcements")
        return hand_over(envelope)

    monkeypatch.setattr(delivery, "_hand_over", outlast_the_lease)
    club.work()
    assert told(club) == ["ann", "bo", "cy"]
    assert "Finished: 3 of 3 sent." in command("announcements")
