from datetime import time

import pytest
from django.core.exceptions import ImproperlyConfigured

from mia_project.environment.variables import Environment
from mia_project.storage.folder import kept_secret_key
from tests.support.operating import command
from tests.support.serving import clean_environment


@pytest.mark.parametrize(
    ("kind", "default", "value"),
    [
        ("positive", 1, "0"),
        ("positive", 1, "nan"),
        ("positive", 1, "soon"),
        ("count", 1, "-1"),
        ("site", "", "mia.example.com"),
        ("site", "", "https://mia.example.com/game"),
        ("site", "", "https://mia.example.com:port"),
        ("zone", "UTC", "Mars/Olympus"),
        ("hours", "off", "18:00-08:00"),
        ("hours", "off", "21:00"),
        ("choice", "open", "shut"),
    ],
)
def test_a_wrong_value_is_named(kind, default, value):
    with pytest.raises(ImproperlyConfigured, match=f"SETTING must be .*, not '{value}'"):
        getattr(Environment({"SETTING": value}), kind)("SETTING", default)


@pytest.mark.parametrize(
    ("value", "hours"), [("22:30-7:00", (time(22, 30), time(7))), ("OFF", None), (" ", (time(1), time(2)))]
)
def test_quiet_hours(value, hours):
    assert Environment({"QUIET": value}).hours("QUIET", "01:00-02:00") == hours


def test_countries_are_real_ones_in_any_case():
    assert Environment({"WHERE": "us, ca"}).countries("WHERE") == {"US", "CA"}
    with pytest.raises(ImproperlyConfigured, match="country codes"):
        Environment({"WHERE": "US,UK"}).countries("WHERE")


def test_a_broker_needs_its_scheme():
    assert Environment({"BROKER": "redis://localhost/0"}).broker("BROKER") == "redis://localhost/0"
    with pytest.raises(ImproperlyConfigured, match="BROKER must be a redis://"):
        Environment({"BROKER": "localhost:6379"}).broker("BROKER")


def test_the_secret_key_is_made_once_and_kept_private(tmp_path):
    assert kept_secret_key(tmp_path / "a") == kept_secret_key(tmp_path / "a") != kept_secret_key(tmp_path / "b")
    assert (tmp_path / "a/secret-key").stat().st_mode & 0o077 == 0


@pytest.mark.parametrize(
    ("name", "url"),
    [
        ("DATABASE_URL", "postgres://mia:hush/hush@127.0.0.1:1/mia"),
        ("CELERY_BROKER_URL", "redis://:hush?hush@127.0.0.1:1/0"),
    ],
)
@pytest.mark.slow
def test_a_password_that_breaks_its_address_is_refused_and_never_shown(tmp_path, name, url):
    done = command(clean_environment() | {"MIA_DATA_DIR": str(tmp_path), name: url}, "doctor")
    assert "hush" not in done.stdout + done.stderr
    assert f"{name} must have its password percent-encoded" in done.stderr
