"""The real client and the signed webhooks, against the stand-in."""

from io import StringIO

import pytest
from django.core.management import CommandError, call_command
from django.utils import translation

from games.models import Table
from mia_project.doctor import accounts
from mia_project.doctor.findings import Grade
from mia_project.environment.providers import read_providers
from mia_project.environment.variables import Environment
from notifications import tasks
from notifications.channels import registry
from notifications.channels.whatsapp import content
from notifications.models import Alert, InboundMessage
from notifications.outbox import delivery
from notifications.sending import Addressee, Button, Draft, sender_for
from notifications.wording import phrase
from tests.support.stand_ins.accounts import GAME_NUMBER
from tests.support.stand_ins.webhooks import twilio_post, twilio_text

SITE, ANN, BO = "http://mia.test", "whatsapp:+12125550101", "+12125550102"


@pytest.fixture(autouse=True)
def _live(club, go_live, monkeypatch):
    go_live("twilio", TWILIO_WHATSAPP_NUMBER=GAME_NUMBER)
    monkeypatch.setattr(delivery, "sender_for", sender_for)


@pytest.fixture
def write(club, client, stand_in):
    def post(sender, text, **fields):
        stand_in.whatsapp.windows.open(sender)
        assert twilio_text(SITE, sender, text, **fields).post_with(client) == 204
        club.work()

    return post


@pytest.fixture
def table(write):
    """Bo is to open."""
    for sender, text in ((BO, "NAME Bo"), (BO, "NEW 2 days"), (ANN, "JOIN KRTZM Ann"), (BO, "BEGIN")):
        write(sender, text)
    return lambda: Table.objects.get()


def create_templates():
    call_command("whatsapp_templates", stdout=(out := StringIO()))
    return out.getvalue()


def findings():
    return [each for each in accounts.examine() if each.topic == "WhatsApp"]


def test_the_command_makes_each_template_once_and_doctor_follows_their_approval(stand_in, settings):
    assert "missing" in findings()[0].words
    assert create_templates() == create_templates()
    assert len(stand_in.whatsapp.contents) == 3 * len(settings.LANGUAGES)
    assert {each.grade for each in findings()} == {Grade.WARNING}
    assert not content.sid_of(content.KNOCK, "en")
    stand_in.whatsapp.review()
    tasks.tidy()
    assert [each.grade for each in findings()] == [Grade.OK] * len(settings.LANGUAGES)
    assert content.sid_of(content.KNOCK, "en")
    stand_in.whatsapp.review("paused", rejection_reason="Low quality")
    tasks.tidy()
    assert (findings()[0].grade, "Low quality" in findings()[0].words) == (Grade.FAILED, True)
    assert not content.sid_of(content.KNOCK, "en")


def test_the_command_explains_a_refusal(stand_in):
    stand_in.trouble = lambda: (401, {"code": 20003, "message": "Authenticate", "status": 401})
    with pytest.raises(CommandError, match="safe to run this again"):
        create_templates()
    assert findings()[0].grade is Grade.FAILED


def test_every_language_keeps_to_whatsapps_limits(settings):
    for knock in (each for each in content.wanted() if each.kind == content.KNOCK):
        assert 0 < knock.body.index("{{1}}") < knock.body.index("{{2}}") < len(knock.body) - 6
    for language, _ in settings.LANGUAGES:
        with translation.override(language):
            titles = [phrase(f"whatsapp.{name}_button") for name in ("roll", "call", "truth", "knock")]
            assert all(len(str(each)) <= 20 for each in (*titles, phrase("whatsapp.lowest_button", claim="MiA!")))


def test_a_knock_is_sealed_with_the_template_of_its_language(stand_in):
    create_templates()
    stand_in.whatsapp.review()
    create_templates()
    draft = Draft([], language="de", knock=("KRTZM", "18:30"), buttons=(Button("Los", "STATUS"),))
    envelope = registry.get("whatsapp").seal(draft, Addressee("whatsapp", "DE.abc", 1, "", False, ""))
    assert stand_in.whatsapp.contents[envelope.template]["language"] == "de"


def test_a_knock_then_its_prompt_then_a_tap(club, stand_in, write, table):
    create_templates()
    stand_in.whatsapp.review()
    create_templates()
    club.wait(hours=25)
    write(BO, "31")
    for words, title in (("Your turn in your MiA! game at table KRTZM", "Show my turn"), ("Bo claims 3-1", "Call")):
        latest = stand_in.sent_to(ANN)[-1]
        assert (words in latest.text, latest.sender) == (True, f"whatsapp:{GAME_NUMBER}")
        write(ANN, title, ButtonText=title, ButtonPayload=latest.buttons[title])
    assert [seat.strikes for seat in table().state.seats] == [0, 1]


def test_a_prompt_whose_buttons_are_refused_goes_as_plain_words(stand_in, write, table):
    create_templates()
    stand_in.whatsapp.contents.clear()
    write(BO, "31")
    assert "Your turn" in stand_in.sent_to(ANN)[-1].request["Body"]


@pytest.mark.parametrize("is_late", [False, True])
def test_63016_stops_the_clock_and_tells_the_operator(club, client, stand_in, write, table, is_late):
    stand_in.whatsapp.windows.opened.clear()
    stand_in.whatsapp.refuses_late = is_late
    write(BO, "31")
    for sid in stand_in.whatsapp.undelivered:
        report = {"MessageSid": sid, "MessageStatus": "undelivered", "ErrorCode": "63016"}
        assert twilio_post(SITE, "/twilio/whatsapp/status/", report).post_with(client) == 204
    assert Alert.objects.get().detail == "whatsapp Twilio 63016"
    club.wait(hours=50)
    assert (table().clock_since, [seat.strikes for seat in table().state.seats]) == (None, [0, 0])


@pytest.mark.parametrize("sender", [f"whatsapp:{GAME_NUMBER}", "whatsapp:", "whatsapp:de.abc", "whatsapp:DE.a b"])
def test_no_player_is_behind_these(write, sender):
    write(sender, "RULES")
    assert not InboundMessage.objects.exists()


def test_it_needs_no_number_for_texts(stand_in):
    variables = stand_in.environment("twilio") | {"TWILIO_WHATSAPP_NUMBER": GAME_NUMBER}
    del variables["TWILIO_FROM_NUMBER"]
    assert list(read_providers(Environment(variables)).senders) == ["whatsapp"]


def test_the_landing_page_links_to_it(client):
    assert "https://wa.me/12025550100?text=PRACTICE" in client.get("/").text
