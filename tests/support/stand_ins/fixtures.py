import importlib

import pytest
from django.test import override_settings
from django.urls import clear_url_caches

from mia_project.environment.providers import read_providers
from mia_project.environment.variables import Environment
from notifications.sending import sender_for
from tests.support.stand_ins.server import StandIn


@pytest.fixture
def stand_in(monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with StandIn() as server:
        yield server


@pytest.fixture
def go_live(stand_in, settings):
    """`go_live("twilio", "postmark", NAME="value")` gives this test the settings and routes of that environment."""
    demo = {name: getattr(settings, name) for name in _as_settings(read_providers(Environment({})))}

    def switch(*providers, **environment):
        live = read_providers(Environment(stand_in.environment(*providers) | environment))
        for name, value in _as_settings(live).items():
            setattr(settings, name, value)
        sender_for.cache_clear()
        _rebuild_routes()

    yield switch
    with override_settings(**demo):
        _rebuild_routes()


def _as_settings(providers):
    return {
        "MIA_DEMO": providers.is_demo,
        "MIA_SENDERS": providers.senders,
        "MIA_PHONE_NUMBER": providers.phone_number,
        "MIA_WHATSAPP_NUMBER": providers.whatsapp_number,
        "MIA_EMAIL_ADDRESS": providers.email_address,
        "MIA_EMAIL_PROVIDER": providers.email_provider,
        "TWILIO": providers.twilio,
        "ANYMAIL": providers.anymail,
        "MIA_MAILBOX": providers.mailbox,
    }


def _rebuild_routes():
    for module in ("notifications.urls", "mia_project.urls"):
        importlib.reload(importlib.import_module(module))
    clear_url_caches()
