from urllib.parse import urlsplit

import pytest
from django.urls import resolve

from mia_project.doctor import accounts, configuration, trial, webhooks
from mia_project.doctor.findings import Grade
from notifications.models import Contact, DailySpend
from tests.support.stand_ins.server import HANG_UP

ANN, BO = "+12125550101", "bo@example.org"
SECRETS = {
    "twilio": "TWILIO_AUTH_TOKEN",
    "postmark": "ANYMAIL_POSTMARK_SERVER_TOKEN",
    "mailgun": "ANYMAIL_MAILGUN_API_KEY",
}


@pytest.mark.parametrize("provider", SECRETS)
def test_credentials_are_tried_without_sending(go_live, stand_in, provider):
    go_live(provider)
    [right] = accounts.examine()
    go_live(provider, **{SECRETS[provider]: "mistyped"})
    [wrong] = accounts.examine()
    assert (right.grade is Grade.FAILED, wrong.grade, stand_in.sent) == (False, Grade.FAILED, [])
    assert SECRETS[provider] in wrong.words
    assert "mistyped" not in wrong.words


@pytest.mark.parametrize("provider", SECRETS)
@pytest.mark.parametrize("answer", [HANG_UP, (503, "Busy"), (200, "<html>"), (200, []), (200, {})])
def test_a_provider_in_trouble_is_a_failure(go_live, stand_in, provider, answer):
    go_live(provider)
    stand_in.trouble = lambda: answer
    assert [finding.grade for finding in accounts.examine()] == [Grade.FAILED]


@pytest.mark.parametrize(
    ("provider", "account", "grade"),
    [
        ("twilio", {"status": "suspended"}, Grade.FAILED),
        ("twilio", {"status": "active", "type": "Trial"}, Grade.WARNING),
        ("mailgun", {"domain": {"state": "unverified"}}, Grade.FAILED),
        ("postmark", {"DeliveryType": "Sandbox"}, Grade.WARNING),
        ("postmark", {"DeliveryType": "Live", "InboundHookUrl": ""}, Grade.WARNING),
        (
            "postmark",
            {"DeliveryType": "Live", "InboundHookUrl": "http://hooks:test-password@mia.test/anymail/postmark/inbound/"},
            Grade.OK,
        ),
    ],
)
def test_the_state_of_the_account_counts(go_live, stand_in, provider, account, grade):
    go_live(provider)
    stand_in.trouble = lambda: (200, account)
    assert [finding.grade for finding in accounts.examine()] == [grade]


def test_another_provider_is_not_checked_and_its_webhook_is_a_real_route(go_live):
    keys = {"ANYMAIL_MANDRILL_API_KEY": "k", "ANYMAIL_MANDRILL_WEBHOOK_KEY": "k"}
    go_live(MIA_EMAIL_PROVIDER="mandrill", MIA_EMAIL_ADDRESS="play@mia.example.com", **keys)
    assert [finding.grade for finding in accounts.examine()] == [Grade.UNCHECKED]
    assert {resolve(urlsplit(url).path).url_name for url in webhooks.to_paste().values()} == {"mandrill_webhook"}


def test_webhooks_are_ready_to_paste(go_live, settings):
    settings.MIA_BASE_URL = "https://mia.example.com"
    go_live("twilio", "postmark", ANYMAIL_WEBHOOK_SECRET="hooks:a/b@c")
    assert list(webhooks.to_paste().values()) == [
        "https://mia.example.com/twilio/sms/#rc=3&rp=ct,rt,5xx",
        "https://hooks:a%2Fb%40c@mia.example.com/anymail/postmark/inbound/",
        "https://hooks:a%2Fb%40c@mia.example.com/anymail/postmark/tracking/",
    ]


def test_each_missing_guard_is_a_warning(go_live, settings):
    go_live("twilio", "postmark")
    guards = {"MIA_OPERATOR_EMAIL": "op@example.org", "MIA_SEGMENTS_PER_DAY": 9, "MIA_SMS_COUNTRIES": {"US"}}
    assert [each.words.split()[0] for each in configuration.examine() if each.grade is Grade.WARNING] == list(guards)
    for name, value in guards.items():
        setattr(settings, name, value)
    assert [finding.grade for finding in configuration.examine()] == [Grade.OK]


def test_a_test_message_keeps_to_consent_countries_and_the_budget(db, go_live, stand_in, settings):
    assert "no email provider" in trial.send(BO).words
    go_live("twilio", "postmark")
    assert "country code" in trial.send("Ann").words
    assert "only numbers that have texted us" in trial.send(ANN).words
    Contact.objects.create(channel="sms", address=ANN, consent="withdrawn")
    assert "opted out" in trial.send(ANN).words
    Contact.objects.update(consent="given")
    settings.MIA_SMS_COUNTRIES, settings.MIA_SEGMENTS_PER_DAY = {"GB"}, 1
    assert "MIA_SMS_COUNTRIES" in trial.send(ANN).words
    settings.MIA_SMS_COUNTRIES = {"US"}
    assert [trial.send(each).grade for each in (ANN, ANN, BO)] == [Grade.OK, Grade.FAILED, Grade.OK]
    assert ([message.to for message in stand_in.sent], DailySpend.objects.get().segments) == ([ANN, BO], 1)
    stand_in.trouble = lambda: (401, {})
    assert "postmark 401" in trial.send(BO).words


def test_a_test_mail_has_a_games_headers_and_leaves_nothing_behind(db, go_live, stand_in):
    go_live("postmark")
    assert trial.send(BO).grade is Grade.OK
    [sent] = stand_in.sent
    assert {"List-Unsubscribe", "List-Unsubscribe-Post", "References", "Auto-Submitted"} <= set(sent.headers)
    assert (sent.reply_to[:5], bool(sent.html), Contact.objects.count()) == ("play+", True, 0)
