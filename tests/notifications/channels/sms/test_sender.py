import logging
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from notifications.channels.twilio import client
from notifications.channels.twilio.verdicts import VERDICTS
from notifications.sending import Envelope, SendFailure, Verdict, sender_for
from tests.support.doubles import PHONE
from tests.support.stand_ins.accounts import GAME_NUMBER
from tests.support.stand_ins.server import HANG_UP, StandIn


@pytest.fixture(autouse=True)
def _twilio(go_live):
    go_live("twilio")


def send(text="Hello"):
    return sender_for("sms").send(Envelope("sms", PHONE, text))


def failure():
    with pytest.raises(SendFailure) as caught:
        send()
    return caught.value


def test_a_text_goes_out_and_asks_for_reports(stand_in):
    sid = send("Ann & Bo: 6-5 + é")
    [sent] = stand_in.sent
    assert sid == sent.id
    assert sent.request == {
        "To": PHONE,
        "From": GAME_NUMBER,
        "Body": "Ann & Bo: 6-5 + é",
        "StatusCallback": "http://mia.test/twilio/status/",
        "ValidityPeriod": "240",
    }


def test_a_messaging_service_still_sends_from_the_games_number(go_live, stand_in):
    go_live("twilio", TWILIO_MESSAGING_SERVICE_SID="MG1")
    send()
    assert (stand_in.sent[0].request["MessagingServiceSid"], stand_in.sent[0].sender) == ("MG1", GAME_NUMBER)


@pytest.mark.parametrize(
    ("status", "code", "verdict"),
    [
        (429, 20429, Verdict.RETRY),
        (500, 20500, Verdict.RETRY),
        (401, 20005, Verdict.LOCKED_OUT),
        (403, 20003, Verdict.LOCKED_OUT),
        (400, 21408, Verdict.REFUSED),
        (400, 21610, Verdict.OPTED_OUT),
        (400, 21211, Verdict.GONE),
        (400, 21614, Verdict.GONE),
        (400, 99999, Verdict.UNKNOWN),
        *((400, code, verdict) for code, verdict in VERDICTS.items()),
    ],
)
def test_errors_are_sorted_and_name_no_number(stand_in, status, code, verdict):
    stand_in.trouble = lambda: (status, {"code": code, "message": f"No luck with {PHONE}", "status": status})
    error = failure()
    assert (error.verdict, error.code) == (verdict, f"Twilio {code}")


def test_an_error_in_problem_details_form_is_sorted_too(stand_in):
    stand_in.trouble = lambda: (400, {"type": "about:blank", "title": "Opted out", "status": 400, "code": 21610})
    assert failure().verdict is Verdict.OPTED_OUT


def test_a_wrong_token_locks_us_out(go_live):
    go_live("twilio", TWILIO_AUTH_TOKEN="wrong")
    assert failure().verdict is Verdict.LOCKED_OUT


@pytest.mark.parametrize("answer", [HANG_UP, (502, "<h1>Bad gateway</h1>")])
def test_network_trouble_is_retried(stand_in, answer):
    stand_in.trouble = lambda: answer
    assert failure().verdict is Verdict.RETRY


@pytest.mark.slow
def test_a_silent_provider_times_out(stand_in, monkeypatch):
    monkeypatch.setattr(client, "SEND_TIMEOUT_SECONDS", 0.05)
    stand_in.trouble = lambda: time.sleep(1)
    error = failure()
    assert (error.verdict, error.code) == (Verdict.RETRY, "Twilio ReadTimeout")


def test_each_thread_keeps_one_connection_and_gets_its_own_answers(stand_in):
    texts = [str(number) for number in range(24)]
    sender_for("sms")
    with ThreadPoolExecutor(3) as pool:
        sids = dict(zip(texts, pool.map(send, texts), strict=True))
    assert sids == {sent.text: sent.id for sent in stand_in.sent}
    assert stand_in.connections <= 3


def test_requests_stay_out_of_a_talkative_log(caplog):
    caplog.set_level(logging.INFO)
    send()
    assert caplog.text == ""


def test_the_environments_proxy_is_used(stand_in, monkeypatch):
    with StandIn() as proxy:
        for name in ("NO_PROXY", "no_proxy"):
            monkeypatch.delenv(name, raising=False)
        monkeypatch.setenv("http_proxy", proxy.environment("twilio")["TWILIO_API_URL"])
        # A stand-in forwards nothing, and has no route for a proxy's form of request.
        assert (failure().code, stand_in.sent) == ("Twilio 404", [])
