import os
import subprocess
import sys
from importlib.util import find_spec

import pytest
from anymail.exceptions import AnymailWebhookValidationFailure
from django.core.exceptions import ImproperlyConfigured
from django.urls import Resolver404, resolve

from mia_project.environment import providers
from mia_project.environment.variables import Environment
from notifications.channels.email.sender import AnymailSender
from notifications.channels.email.webhooks import routes_of
from tests.support.stand_ins.accounts import environment

WEBHOOKS = [
    "/twilio/sms/",
    "/twilio/status/",
    *(f"/anymail/{name}/{kind}/" for name in ("postmark", "mailgun", "sendgrid") for kind in ("inbound", "tracking")),
]


def read(*names, **changes):
    return providers.read_providers(Environment(environment("http://127.0.0.1", *names) | changes))


def exists(path):
    try:
        return bool(resolve(path))
    except Resolver404:
        return False


def test_with_no_provider_both_channels_are_simulated():
    assert read().is_demo
    assert read(TWILIO_AUTH_TOKEN=" ").senders == dict.fromkeys(["sms", "email", "whatsapp"], providers.SIMULATOR)


@pytest.mark.parametrize(
    ("names", "channels"), [(["twilio"], {"sms"}), (["mailgun"], {"email"}), (["twilio", "postmark"], {"sms", "email"})]
)
def test_with_any_provider_a_channel_without_one_is_off(names, channels):
    live = read(*names)
    assert not live.is_demo
    assert set(live.senders) == channels
    assert (bool(live.phone_number), bool(live.email_address)) == ("sms" in channels, "email" in channels)


@pytest.mark.parametrize(
    ("provider", "missing"),
    [
        (provider, name)
        for provider in ("twilio", "postmark", "mailgun")
        for name in environment("", provider)
        if not name.endswith("API_URL")
    ],
)
def test_a_half_set_provider_names_the_missing_setting(provider, missing):
    with pytest.raises(ImproperlyConfigured, match=f"^{missing} is missing"):
        read(provider, **{missing: ""})


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("MIA_EMAIL_PROVIDER", "pigeon"),
        ("MIA_EMAIL_PROVIDER", "scaleway"),
        ("MIA_EMAIL_ADDRESS", "play"),
        ("MIA_EMAIL_ADDRESS", "MiA <play@example.com>"),
        ("MIA_EMAIL_ADDRESS", "me+mia@example.com"),
        ("MIA_EMAIL_ADDRESS", "x" * 44 + "@example.com"),
        ("TWILIO_FROM_NUMBER", "2025550100"),
        ("TWILIO_FROM_NUMBER", "+15550100"),
        ("TWILIO_API_URL", "api.example.com"),
        ("ANYMAIL_WEBHOOK_SECRET", "no-colon"),
        ("ANYMAIL_WEBHOOK_SECRET", ":"),
    ],
)
def test_a_wrong_value_is_named(name, value):
    with pytest.raises(ImproperlyConfigured, match=f"^{name} must be"):
        read("twilio", "postmark", **{name: value})


def test_a_wrong_secret_is_not_repeated():
    with pytest.raises(ImproperlyConfigured) as refusal:
        read("postmark", ANYMAIL_WEBHOOK_SECRET="hunter2")
    assert "hunter2" not in str(refusal.value)


def test_a_provider_that_needs_another_package_says_so(monkeypatch):
    monkeypatch.setattr(providers, "find_spec", lambda package: None)
    with pytest.raises(ImproperlyConfigured, match="pip install boto3"):
        read("postmark", MIA_EMAIL_PROVIDER="amazon_ses")


def test_values_are_tidied():
    live = read(
        "twilio",
        "postmark",
        TWILIO_FROM_NUMBER="+1 (202) 555-0100",
        MIA_EMAIL_PROVIDER="Postmark",
        MIA_EMAIL_ADDRESS="Play@Example.com",
        ANYMAIL_DEBUG_API_REQUESTS="False",
    )
    assert (live.phone_number, live.email_address) == ("+12025550100", "play@example.com")
    assert live.email_provider == "postmark"
    assert live.anymail["DEBUG_API_REQUESTS"] is False


@pytest.mark.parametrize("names", [(), ("twilio",), ("postmark",), ("twilio", "mailgun")])
def test_only_the_configured_providers_have_routes(go_live, names):
    go_live(*names)
    assert list(filter(exists, WEBHOOKS)) == [path for path in WEBHOOKS if any(name in path for name in names)]


@pytest.mark.parametrize("provider", providers.ANYMAIL_REQUIRED)
def test_the_required_settings_are_enough_to_start_and_to_guard_every_route(go_live, rf, provider):
    if (package := providers.ANYMAIL_EXTRA_PACKAGES.get(provider)) and not find_spec(package):
        pytest.skip(f"needs {package}")
    required = {f"ANYMAIL_{name}": "made:up" for name in providers.ANYMAIL_REQUIRED[provider]}
    go_live(MIA_EMAIL_PROVIDER=provider, MIA_EMAIL_ADDRESS="play@example.com", **required)
    AnymailSender()
    routes = routes_of(provider)
    assert len(routes) == 2
    headers = {"Host": "mia.test", "Authorization": "Basic bm86bm8="}  # With none at all, SES's route answers 401.
    headers |= {"X-Amz-Sns-Message-Type": "Notification"}
    for route in routes:
        with pytest.raises(AnymailWebhookValidationFailure):
            route.callback(rf.post("/", {"Type": "Notification"}, content_type="application/json", headers=headers))


@pytest.mark.slow
def test_start_up_stops_on_a_half_set_provider(settings, tmp_path):
    half_set = os.environ | {"TWILIO_ACCOUNT_SID": "AC1", "MIA_DATA_DIR": str(tmp_path)}
    half_set["DJANGO_SETTINGS_MODULE"] = "mia_project.settings"
    command = [sys.executable, settings.HOME_DIR / "manage.py", "check"]
    result = subprocess.run(command, env=half_set, capture_output=True, text=True)
    assert result.returncode != 0
    assert "TWILIO_AUTH_TOKEN is missing" in result.stderr
