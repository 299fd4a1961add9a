from dataclasses import replace
from functools import partial

import pytest

from notifications.models import Alert, EarlyReport, InboundMessage
from tests.support.doubles import PHONE, fresh, send
from tests.support.stand_ins.accounts import GAME_NUMBER
from tests.support.stand_ins.webhooks import twilio_post, twilio_status, twilio_text

SITE = "http://mia.test"


@pytest.fixture(autouse=True)
def _twilio(go_live, recorder):
    go_live("twilio")


def stored():
    return list(InboundMessage.objects.values_list("sender", "text"))


def test_a_text_is_handled_once_however_often_it_is_posted(client, recorder, django_capture_on_commit_callbacks):
    webhook = twilio_text(SITE, PHONE, "“Roll” 5–4 & more", UnannouncedField="x")
    with django_capture_on_commit_callbacks(execute=True):
        assert [webhook.post_with(client), webhook.post_with(client)] == [204, 204]
    assert recorder.texts == ["“Roll” 5–4 & more"]


@pytest.mark.parametrize(
    "webhook",
    [
        twilio_text(SITE, PHONE, "CALL", secret="wrong"),
        twilio_text("http://localhost", PHONE, "CALL"),
        replace(twilio_text(SITE, PHONE, "CALL"), headers={}),
        replace(twilio_text(SITE, PHONE, "CALL"), headers={"X-Twilio-Signature": "é"}),
        replace(twilio_text(SITE, PHONE, "CALL"), body=twilio_text(SITE, PHONE, "ROLL").body),
        twilio_status(SITE, "SM1", "delivered", secret="wrong"),
    ],
    ids=["wrong token", "the proxy's address", "unsigned", "garbled", "altered", "status"],
)
def test_a_bad_signature_stores_nothing(client, webhook):
    assert webhook.post_with(client) == 403
    assert not stored()
    assert not EarlyReport.objects.exists()


def test_a_query_string_is_part_of_what_is_signed(client):
    assert twilio_post(SITE, "/twilio/sms/?a=b", {"MessageSid": "SM1", "From": PHONE}).post_with(client) == 204
    assert stored() == [(PHONE, "")]


def test_what_is_not_a_message_is_refused(client):
    assert twilio_post(SITE, "/twilio/sms/", {"From": PHONE}).post_with(client) == 400
    assert client.get("/twilio/sms/", headers={"Host": "mia.test"}).status_code == 405


@pytest.mark.parametrize(
    ("kind", "keyword", "texts"),
    [("STOP", "Arrêt", ["STOP"]), ("START", "practice", ["practice"]), ("HELP", "info", [])],
)
def test_twilios_own_reading_of_a_keyword_is_kept(client, kind, keyword, texts):
    assert twilio_text(SITE, PHONE, keyword, OptOutType=kind).post_with(client) == 204
    assert stored() == [(PHONE, text) for text in texts]
    assert InboundMessage.objects.filter(opts_in=True).exists() == (kind == "START")


def test_rcs_is_the_same_phone(client):
    twilio_text(SITE, f"rcs:{PHONE}", "CALL").post_with(client)
    assert stored() == [(PHONE, "CALL")]


@pytest.mark.parametrize("sender", [f"whatsapp:{PHONE}", "72975", "BANK", "", GAME_NUMBER])
def test_a_sender_whom_we_may_not_text_is_dropped(client, sender):
    assert twilio_text(SITE, sender, "NEW").post_with(client) == 204
    assert not stored()


def test_callbacks_never_move_a_status_backwards(client, phone):
    message = send(phone)
    seen = []
    for status in ("queued", "sent", "delivered", "sent", "undelivered"):
        assert twilio_status(SITE, message.provider_id, status).post_with(client) == 204
        seen.append(fresh(message).status)
    assert seen == ["accepted", "sent", "delivered", "delivered", "delivered"]


@pytest.mark.parametrize(
    ("code", "verdict", "status", "consent", "alerts"),
    [
        ("30003", "unavailable", "retrying", "given", 0),
        ("30008", "unknown", "retrying", "given", 0),
        ("", "unknown", "retrying", "given", 0),
        ("30007", "refused", "failed", "given", 1),
        ("99999", "unknown", "retrying", "given", 0),
        ("30004", "unavailable", "retrying", "given", 0),
        ("30005", "unavailable", "retrying", "given", 0),
        ("30036", "retry", "retrying", "given", 0),
        *(
            (code, "locked_out", "retrying", "given", 1)
            for code in ("21608", "21659", "30002", "30023", "30032", "30034")
        ),
        ("30006", "gone", "failed", "dead", 0),
        ("21610", "opted_out", "failed", "withdrawn", 0),
    ],
)
def test_a_failure_by_callback_is_sorted(client, phone, recorder, code, verdict, status, consent, alerts):
    twilio_status(SITE, send(phone).provider_id, "undelivered", ErrorCode=code).post_with(client)
    assert recorder.failures == [(verdict, status)]
    assert (fresh(phone).consent, Alert.objects.count()) == (consent, alerts)


def test_a_webhook_skips_what_pages_need_but_not_the_check_of_its_host(client):
    webhook = twilio_text(SITE, PHONE, "ROLL")
    post = partial(client.post, webhook.path, webhook.body, webhook.content_type)
    assert (post(headers=webhook.headers | {"Host": "elsewhere.test"}).status_code, stored()) == (400, [])
    response = post(headers=webhook.headers)
    assert (response.status_code, hasattr(response.wsgi_request, "session")) == (204, False)
