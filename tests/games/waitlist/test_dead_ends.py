"""Each way of arriving, walked to its end."""

import re

import pytest
from django.contrib.auth.models import Permission
from django.urls import reverse

from games.models import Player, Table
from games.waitlist import admission
from games.waitlist.models import Entry
from notifications.channels.sms.segments import count_segments
from notifications.models import Contact, ReplyToken

REFUSED = re.compile(r"\b(NEW|PRACTICE|REMATCH)\b")
MESSAGES = [
    *("hello", "Thanks!", "yes", "NEW", "NEW 99 bananas", "PRACTICE", "PRACTICE hard-ish", "REMATCH", "HINT", "STATS"),
    *("STATUS", "START", "RULES", "ROLL", "CALL", "62", "RESIGN", "BEGIN", "BOT", "KICK Al", "SAY hi", "BACK"),
    *("INVITE al@example.org", "JOIN VXZQJ", "JOIN KRTZM", "NAME Al", "ZONE Berlin", "QUIET OFF", "AWAY 2 days"),
]


@pytest.fixture
def waitlist(settings):
    settings.MIA_SIGNUP = "waitlist"


@pytest.fixture
def friends_lobby(club):
    host = club.phone("Host").arrive()
    Player.objects.filter(pk=host.player.pk).update(admitted=True)
    return club.lobby(host).table.code


def stage_of(person):
    return Entry.objects.get(contact__address=person.address).stage


def ask_to_sign_in(person, typed=None):
    return person.post("/sign-in/", email=typed or person.address)


@pytest.mark.parametrize("has_topic", [True, False], ids=["this release's", "an earlier release's"])
@pytest.mark.parametrize(("mode", "answer"), [("open", "just reply"), ("waitlist", "You are number 1 ")])
def test_yes_to_the_confirmation_confirms(dee, settings, mode, answer, has_topic):
    settings.MIA_SIGNUP = mode
    dee.sign_up()
    if not has_topic:
        ReplyToken.objects.update(topic="")
    assert answer in dee.send("Yes")
    assert stage_of(dee) == ("invited" if mode == "open" else "waiting")
    assert len(dee.inbox) == 2


def test_only_a_proven_yes_confirms(waitlist, dee):
    dee.sign_up()
    assert dee.send("No") == ""
    assert "Reply YES" in dee.send("Yes", fresh=True)
    assert "Reply YES" in dee.send("Who is this?")
    assert stage_of(dee) == "unconfirmed"
    assert "number 1 " in dee.send("Yes please")


def test_yes_from_another_address_confirms_once_that_is_vouched_for(waitlist, dee):
    dee.sign_up()
    dee.send("Yes", sender="dee@work.example")
    assert stage_of(dee) == "unconfirmed"
    assert "number 1 " in dee.send("Yes", sender="dee@work.example")


def test_yes_undoes_an_unsubscribe_only_after_a_new_sign_up(queue, club):
    ann = queue[0]
    confirmation = ann.inbox[0]
    ann.unsubscribe()
    assert ann.send("Yes", replying_to=confirmation) == ""
    club.wait(minutes=1)
    ann.sign_up()
    assert "number 3 " in ann.send("Yes")


@pytest.mark.parametrize("who", ["in line", "in line, unproven", "a new mailbox", "a phone"])
def test_nobody_is_told_to_send_what_would_be_refused(club, settings, visitor, who):
    club.game(club.phone("Ann"), club.phone("Bo"))
    settings.MIA_SIGNUP = "waitlist"
    person = club.phone("Dee") if who == "a phone" else visitor("dee@example.org")
    if who.startswith("in line"):
        person.join()
    way_on = {"a phone": "CONNECT", "a new mailbox": "Reply YES to take"}.get(who, "You are number 1 ")
    for text in MESSAGES:
        if (who, text) == ("a new mailbox", "yes"):
            continue
        club.traveller.shift(24 * 3600)
        answer = person.send(text, fresh=who.endswith("unproven"))
        if "If that was you" in answer:
            answer = person.send("YES")
        assert way_on in answer, text
        assert not REFUSED.search(answer), text
    assert Table.objects.count() == 1


def test_a_mailbox_gets_a_place_with_no_website(waitlist, dee, settings):
    settings.MIA_HAS_SITE = False
    assert "Reply YES to take" in dee.send("PRACTICE")
    assert "number 1 " in dee.send("YES")


def test_opening_sign_up_ends_the_talk_of_places(queue, settings, client):
    settings.MIA_SIGNUP = "open"
    assert "You are in" in client.get(queue[0].link).text
    assert "PRACTICE" in queue[0].send("STATUS")


def test_a_seat_at_a_friends_table_leaves_the_queue(queue, friends_lobby, client):
    ann, bo, cy = queue
    ann.send(f"JOIN {friends_lobby} Ann")
    assert stage_of(ann) == "seated"
    assert "You are in" in client.get(ann.link).text
    assert "number 1 " in bo.send("STATUS")
    assert admission.invite_next(1) == 1
    assert [stage_of(person) for person in (bo, cy)] == ["invited", "waiting"]


def test_two_mailboxes_of_one_person_use_one_invitation(queue):
    ann, bo, _ = queue
    assert "number 1 " in bo.connect(re.search(r"CONNECT \d+", ann.send("CONNECT"))[0])
    assert admission.invite_next(2) == 2
    assert [stage_of(person) for person in queue] == ["invited", "seated", "invited"]


@pytest.mark.parametrize("invited_first", [True, False])
def test_a_phone_is_told_how_to_share_its_mailboxs_place(waitlist, club, dee, invited_first):
    phone = club.phone("Dee")
    assert "reply CONNECT" in phone.send("PRACTICE")
    dee.join()
    if invited_first:
        admission.invite_next(1)
    refusal = phone.send("PRACTICE")
    assert "reply CONNECT" in refusal
    assert count_segments(refusal) <= 2
    dee.connect(re.search(r"CONNECT \d+", phone.send("CONNECT"))[0])
    if not invited_first:
        assert "You are number 1 " in phone.send("PRACTICE")
        admission.invite_next(1)
    assert "Your turn" in phone.send("PRACTICE")


def test_a_phone_that_is_linked_already_is_only_sent_to_the_list(waitlist, club):
    mailbox = club.mailbox("Dee").arrive()
    answer = club.phone("Dee").send(re.search(r"CONNECT \d+", mailbox.send("CONNECT"))[0])
    assert ("Sign up" in answer, "CONNECT" in answer) == (True, False)


def test_a_phone_is_not_sent_to_a_list_that_needs_email(waitlist, club, go_live):
    go_live("twilio")
    answer = club.phone("Dee").send("NEW")
    assert ("JOIN" in answer, "CONNECT" in answer) == (True, False)


@pytest.mark.parametrize("mode", ["open", "waitlist"])
def test_a_newcomer_who_asks_to_sign_in_is_shown_the_way(dee, settings, mode):
    settings.MIA_SIGNUP = mode
    ask_to_sign_in(dee)
    assert "nobody plays from this address" in dee.last
    assert not Player.objects.exists()
    dee.send("YES")
    assert "/in/" in dee.send("LINK")


def test_the_sign_in_page_shares_notify_mes_ration(dee, club):
    for _ in range(8):
        ask_to_sign_in(dee)
        dee.sign_up()
        ask_to_sign_in(dee, "d.ee+tag@example.org")
        club.wait(days=1)
    assert len(club.provider.sent) == 5


def test_the_sign_in_page_does_not_write_to_a_stranger_who_opted_out(dee, club):
    dee.sign_up()
    dee.unsubscribe()
    club.wait(days=2)
    ask_to_sign_in(dee)
    assert len(dee.inbox) == 1


@pytest.mark.parametrize(
    ("address", "typed", "is_same"),
    [
        ("d.ee@gmail.com", "dee@gmail.com", True),
        ("dee@gmail.com", "D.e.e@googlemail.com", True),
        ("d.ee@example.org", "dee@example.org", False),
        ("dee@g.mail.com", "dee@gmail.com", False),
    ],
)
def test_dots_are_ignored_at_gmail_alone(visitor, club, address, typed, is_same):
    dee = visitor(address).join()
    ask_to_sign_in(dee, typed)
    mail = club.provider.sent[-1]
    assert (mail.envelope.to, "/in/" in mail.text) == (address if is_same else typed, is_same)


def test_dots_buy_no_more_links_and_no_second_place(waitlist, visitor, club):
    dee = visitor("dee@gmail.com").join()
    for typed in ("d.ee", "de.e", "d.e.e", "dee"):
        ask_to_sign_in(dee, f"{typed}@gmail.com")
    assert sum("/in/" in mail.text for mail in dee.inbox) == 3
    club.wait(days=1)
    dee.sign_up("d.ee@gmail.com")
    assert "we have you already" in dee.last


def test_the_admin_claims_no_consent_that_was_not_given(queue, dee, admin_client):
    dee.sign_up()
    dee.send("Who is this?")
    page = reverse("admin:notifications_contact_changelist")

    def shown(**query):
        return re.findall(r'field-consent_shown">([^<]+)', admin_client.get(page, query).text)

    assert shown() == ["Never confirmed", "Given", "Given", "Given"]
    assert shown(consent__exact="given") == ["Given"] * 3
    assert shown(consent__exact="unconfirmed") == ["Never confirmed"]


@pytest.mark.parametrize("in_bulk", [True, False])
def test_deleting_an_entry_erases_the_address_unless_it_is_needed(queue, dee, friends_lobby, admin_client, in_bulk):
    ann, bo, _ = queue
    dee.sign_up()
    ann.send(f"JOIN {friends_lobby} Ann")
    bo.unsubscribe()
    ids = list(Entry.objects.values_list("pk", flat=True))
    if in_bulk:
        fields = {"action": "delete_selected", "_selected_action": ids}
        forms = [(reverse("admin:waitlist_entry_changelist"), fields)]
    else:
        forms = [(reverse("admin:waitlist_entry_delete", args=[pk]), {}) for pk in ids]
    for path, fields in forms:
        assert "erased with it" in admin_client.post(path, fields).text
        admin_client.post(path, fields | {"post": "yes"})
    assert not Entry.objects.exists()
    kept = Contact.objects.filter(channel="email").values_list("address", "consent", "owner__player__name")
    assert set(kept) == {(ann.address, "given", "Ann"), (bo.address, "withdrawn", None)}


def test_invite_after_the_admins_session_ended_comes_back_to_the_list(queue, client, admin_user):
    sign_in = client.post(reverse("admin:waitlist-invite"), {"count": "1"}).url
    page = client.post(sign_in, {"username": admin_user.username, "password": "password"}, follow=True)
    assert "Nobody was invited" in page.text
    assert "3 waiting" in page.text


def test_yes_to_a_confirmation_from_before_an_opt_out_does_not_undo_it(dee):
    dee.sign_up()
    dee.send("STOP")
    assert dee.send("Yes") == ""


def test_the_sign_in_page_writes_to_no_spelling_of_a_mailbox_that_opted_out(club, visitor):
    dee = visitor("d.ee@gmail.com")
    dee.sign_up()
    dee.unsubscribe()
    dee.post("/sign-in/", email="dee@gmail.com")
    assert len(club.provider.sent) == 1


def test_deleting_an_entry_takes_an_account_only_with_the_right_to(queue, client, django_user_model):
    clerk = django_user_model.objects.create_user("clerk", is_staff=True)
    clerk.user_permissions.set(Permission.objects.filter(content_type__app_label="waitlist"))
    client.force_login(clerk)
    client.post(reverse("admin:waitlist_entry_delete", args=[Entry.objects.earliest("pk").pk]), {"post": "yes"})
    assert (Entry.objects.count(), Player.objects.count()) == (2, 3)
