import pytest

from notifications import consent
from notifications.models import Contact, InboundMessage, ReplyToken
from notifications.simulator.models import Device, Message
from tests.support.doubles import send


def texts(page, selector):
    return [node.text().strip() for node in page.css(selector)]


def poll(read, page):
    seen = {field.attributes["name"]: field.attributes["value"] for field in page.css("input[type=hidden]")}
    return read(f"/simulator/updates/?device={seen['device']}&message={seen['message']}")


def test_it_opens_with_three_devices_and_something_to_send(read):
    page = read()
    assert texts(page, ".device h2") == ["Ann's phone", "Bo's mailbox", "Cy's phone"]
    assert texts(page.css_first(".device"), ".suggestion") == ["PRACTICE", "NAME Ann", "NEW"]


def test_a_text_enters_by_the_real_inbox(type_on, read):
    assert type_on("Ann", "ROLL").status_code == 204
    assert list(InboundMessage.objects.values_list("channel", "sender", "text")) == [("sms", "+12125550101", "ROLL")]
    assert texts(read(), ".message--typed .bubble") == ["ROLL"]


def test_a_mailbox_answers_the_latest_email_an_older_one_or_none(type_on, mailbox):
    send(mailbox, subject="First")
    send(mailbox, subject="Second")
    older, latest = ReplyToken.objects.order_by("id").values_list("token", flat=True)
    for answering in ("latest", Message.objects.get(subject="First").pk, "none"):
        type_on("Bo", "CALL", answering=answering)
    arrived = InboundMessage.objects.order_by("id").values_list("token", "subject")
    assert list(arrived) == [(latest, "Re: Second"), (older, "Re: First"), ("", "")]


@pytest.mark.parametrize(
    ("text", "answering", "complaint"),
    [(" ", "", "required"), ("x" * 1601, "", "at most 1600"), ("CALL", "999", "no such email"), ("CALL", "?", "valid")],
    ids=["blank", "long", "missing email", "nonsense"],
)
def test_bad_input_is_explained_and_sends_nothing(type_on, text, answering, complaint):
    response = type_on("Bo", text, answering=answering)
    assert (response.status_code, complaint in response.text) == (400, True)
    assert not InboundMessage.objects.exists()


def test_a_poll_brings_each_message_and_device_once(read, phone):
    send(phone, "Old news")
    page = read()
    send(phone, "a" * 161)
    send(Contact.objects.create(channel="email", address="friend@example.net"), "Come and play")
    news = poll(read, page)
    assert texts(news, ".message > p") == ["a" * 161, "Come and play"]
    assert "2 segments" in news.css_first(".message footer").text()
    assert texts(news, ".device h2") == ["A guest's mailbox"]
    assert not poll(read, news).css(".message, .device")


def test_an_invitation_is_offered_to_those_who_have_not_used_it(read, type_on, phone):
    send(phone, "Friends send JOIN KRTZM. Then send BEGIN.")
    type_on("Bo", "join krtzm")
    ann, bo, cy = (texts(device, ".suggestion") for device in read().css(".device"))
    assert (ann, bo[0], cy[0]) == (["BEGIN"], "PRACTICE", "JOIN KRTZM Cy")


def test_with_a_waitlist_nothing_is_suggested_that_needs_an_invitation(read, phone, settings):
    settings.MIA_SIGNUP = "waitlist"
    send(phone, "Reply PRACTICE, NEW, JOIN and a code, or STATUS.")
    page = read()
    ann, bo, _ = (texts(device, ".suggestion") for device in page.css(".device"))
    assert (ann, bo) == (["STATUS"], ["RULES", "NAME Bo"])
    assert texts(page, ".welcome kbd") == ["JOIN"]


def test_what_people_type_stays_text(read, type_on):
    type_on("Ann", "<img src=x> http://mia.test/t/abc/")
    bubble = read().css_first(".bubble")
    assert bubble.text() == "<img src=x> http://mia.test/t/abc/"
    assert [child.tag for child in bubble.iter()] == ["a"]


def test_an_opt_out_is_noted(read, phone):
    assert not read().css(".device .notice")
    consent.withdraw(phone)
    assert "Opted out" in read().css_first(".device .notice").text()


def test_an_emails_html_is_served_in_a_sandbox(client, read, mailbox):
    send(mailbox, "Your move")
    response = client.get(read().css_first("[data-view]").attributes["href"])
    assert response.text == Message.objects.get().html
    assert response["Content-Security-Policy"].startswith("sandbox ")
    assert "allow-scripts" not in response["Content-Security-Policy"]


def test_devices_can_be_added_until_a_table_is_full(client):
    statuses = [client.post("/simulator/devices/", {"channel": "sms"}).status_code for _ in range(18)]
    assert statuses == [302] * 17 + [400]
    assert Device.objects.last().address == "+12125550120"


def test_a_mailbox_answers_an_email_that_is_for_forwarding_only_when_told_to(type_on, mailbox, settings):
    send(mailbox, subject="Yours")
    device = Device.objects.get(owner="Bo")
    public = device.messages.create(at=device.messages.get().at, text="Hi", reply_to=settings.MIA_EMAIL_ADDRESS)
    for answering in ("latest", public.pk):
        type_on("Bo", "BEGIN", answering=answering)
    assert list(InboundMessage.objects.order_by("id").values_list("token", flat=True)) == [
        ReplyToken.objects.get().token,
        "",
    ]
