import pytest
from django.contrib.auth.models import Permission

from games.accounts import tasks
from games.accounts.deleting import delete_account
from games.accounts.export import export
from games.letters import Letters
from games.models import PlayerContact
from games.pages.session import PROOF_KEY
from games.services.people.merging import merge
from games.support import deliveries, threads
from games.support.models import Note, Thread
from notifications.models import Alert

LONG = "My game froze.\n" + "I sent CALL, then 65, and nothing came back. " * 30 + "\nThanks\nAnn"


def written():
    return list(Note.objects.filter(is_answer=False).order_by("pk").values_list("words", flat=True))


def page():
    return f"/admin/support/thread/{Thread.objects.earliest('pk').pk}/change/"


@pytest.fixture
def answer(club, admin_client):
    def post(words, **more):
        fields = {"words": words, "read_up_to": Note.objects.latest("pk").pk} | more
        response = admin_client.post(page(), fields, follow=True)
        club.work()
        return response.text

    return post


@pytest.mark.parametrize("channel", ["phone", "mailbox"])
def test_a_long_message_arrives_whole_and_alerts_once(club, channel):
    ann = getattr(club, channel)("Ann").arrive()
    assert "Passed on" in ann.send(f"Support: {LONG}")
    ann.send("SUPPORT\nIt is still frozen, and has been all day.")
    assert written() == [LONG, "It is still frozen, and has been all day."]
    assert Alert.objects.filter(cause="support").count() == 1


def test_the_keyword_alone_says_how(club):
    assert "SUPPORT and your question" in club.phone("Ann").send("support")
    assert "SUPPORT and your question" in club.mailbox("Bo").send("SUPPORT\n\nThanks\nBo", subject="Hello")
    assert not written()


def test_what_is_past_a_limit_is_refused(club):
    ann = club.mailbox("Ann").arrive()
    assert "3000 characters" in ann.send("SUPPORT " + "x" * 3001)
    for number in range(threads.NOTES_A_DAY + 1):
        club.wait(minutes=1)
        reply = ann.send(f"SUPPORT question {number}")
    assert "not passed on" in reply
    assert len(written()) == threads.NOTES_A_DAY


@pytest.mark.parametrize("signup", ["open", "waitlist"])
def test_fresh_mail_waits_for_its_sender_to_confirm(club, settings, signup):
    settings.MIA_SIGNUP = signup
    ann = club.mailbox("Ann")
    assert "friend" not in ann.send("When is my friend let in?", subject="Support")
    assert not written()
    assert not Alert.objects.exists()
    assert "Passed on" in ann.send("YES")
    assert written() == ["When is my friend let in?"]


def test_replies_to_the_answer_need_no_keyword(club, answer):
    ann = club.mailbox("Ann").arrive()
    ann.send("SUPPORT my claim was lost")
    answer("Sorry.\r\nWhich claim?")
    ours = ann.inbox[-1]
    assert all(part in ours.text for part in ("From the person", "Which claim?", "just reply"))
    for words in ("65", "Yes", LONG, "STATUS", "STOP"):
        ann.send(words, replying_to=ours)
    assert written()[1:] == ["65", "Yes", LONG]
    assert not ann.player.preferred_contact.is_reachable
    assert Alert.objects.filter(cause="support").count() == 2


def test_a_texted_answer_waits_for_morning(club, answer):
    ann = club.phone("Ann").arrive()
    ann.send("QUIET 10pm-8am")
    ann.send("SUPPORT hello")
    club.wait(hours=16)
    answer("Good morning.")
    assert "Good morning" not in ann.last
    club.wait(hours=9)
    assert ann.last == "From the person who runs MiA!:\nGood morning.\nTo write back, reply SUPPORT and your words."


def test_the_page_takes_a_note_and_shows_an_answer_that_cannot_be_sent(club, client, answer):
    assert "sign in" in client.get("/contact/").text
    assert "sign-in" in client.post("/contact/", {"words": "hello"}).url
    ann = club.phone("Ann").arrive()
    ann.send("STOP")
    session = client.session
    session[PROOF_KEY] = PlayerContact.objects.get().pk
    session.save()
    assert "not passed on" in client.post("/contact/", {"words": "x" * 3001}).text
    assert client.post("/contact/", {"words": "<b>No texts</b>"}, follow=True).text.count("Passed on") == 1
    shown = answer("Send START.")
    assert "Not sent" in shown
    assert "&lt;b&gt;No texts" in shown
    assert "Send START" not in ann.last
    assert "Send START." in client.get("/contact/").text


def test_a_note_that_the_operator_has_not_seen_keeps_the_thread_waiting(club, answer, admin_client):
    ann = club.phone("Ann")
    ann.send("SUPPORT one")
    seen = Note.objects.get().pk
    ann.send("SUPPORT two")
    assert "still waits" in answer("About one.", read_up_to=seen)
    assert "required" in answer("")
    assert "Nothing is waiting" in answer("", close="1")
    assert page() in admin_client.get("/admin/support/thread/").text


def test_reading_and_answering_each_take_a_permission(club, client, django_user_model):
    club.expects_tracebacks = True  # Django logs one with each 403.
    club.phone("Ann").send("SUPPORT hello")
    client.force_login(clerk := django_user_model.objects.create(username="clerk", is_staff=True))
    assert client.get(page()).status_code == 403
    clerk.user_permissions.add(Permission.objects.get(codename="view_thread"))
    assert client.get(page()).status_code == 200
    assert client.post(page(), {"words": "Hi", "read_up_to": 1}).status_code == 403


def test_deliveries_look_the_same_whatever_was_rolled(club):
    seen = []
    for roll in ("3-1", "2-1"):
        host, guest = club.phone("Ann"), club.phone("Bo")
        club.load_dice("5-3", roll)
        club.game(host, guest)
        host.send("53")
        guest.send("ROLL")
        guest.send("TRUTH")
        seen.append([(each.kind, each.status) for each in deliveries.latest(guest.player.contacts())])
    assert seen[0] == seen[1]
    assert ("prompt", "accepted") in seen[0]


def test_notes_follow_a_merge_into_the_export_and_go_with_the_account(club):
    phone, mailbox, bo = club.phone("Ann").arrive(), club.mailbox("Ann").arrive(), club.phone("Bo")
    mailbox.send("SUPPORT hello")
    bo.send(f"SUPPORT who is {mailbox.address}")
    merge(phone.player, mailbox.player, Letters())
    assert [note["text"] for each in export(phone.player)["channels"] for note in each["support"]] == ["hello"]
    delete_account(phone.player)
    [left] = written()
    assert left.startswith("who is")
    assert mailbox.address not in left


def test_old_notes_go_unless_they_still_wait(club, settings, answer):
    club.phone("Ann").send("SUPPORT answered")
    answer("Done.")
    club.phone("Bo").send("SUPPORT waiting")
    club.go_down(days=settings.MIA_KEEP_MESSAGES_DAYS + 1)
    tasks.tidy()
    assert [note.words for note in Note.objects.all()] == ["waiting"]
