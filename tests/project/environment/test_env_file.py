import environ
import pytest
from django.core.exceptions import ImproperlyConfigured

from mia_project.environment.env_file import load_env_file


@pytest.fixture
def load(tmp_path, monkeypatch):
    def with_content(content, **environment):
        monkeypatch.setattr(environ.Env, "ENVIRON", environment)
        (tmp_path / ".env").write_text(content, "utf-8")
        load_env_file(tmp_path / ".env", must_exist=False)
        return environment

    return with_content


@pytest.mark.parametrize(
    ("line", "value"),
    [
        ("KEY=user:password   # Optional, and wise.", "user:password"),
        ("KEY=https://mia.example.com/#rc=3", "https://mia.example.com/#rc=3"),
        ("KEY='two # words' # It's quoted.", "two # words"),
        ('export KEY="quoted"', "quoted"),
        ("  KEY = spaced ", "spaced"),
        ("KEY=   # Not yet.", ""),
        ("\ufeff# From Notepad\r\n\r\nKEY=1\r\n", "1"),
    ],
)
def test_a_value_is_read_without_what_surrounds_it(load, line, value):
    assert load(line) == {"KEY": value}


def test_the_environment_wins(load):
    assert load("KEY=file", KEY="environment") == {"KEY": "environment"}


def test_a_bad_line_is_named_by_its_number_and_not_quoted(load):
    with pytest.raises(ImproperlyConfigured, match=r"Line 2 of .*NAME=value") as refusal:
        load("KEY=1\nTWILIO_AUTH_TOKEN: hunter2")
    assert "hunter2" not in str(refusal.value)


def test_only_a_file_that_was_asked_for_must_exist(tmp_path):
    load_env_file(tmp_path / "live.env", must_exist=False)
    with pytest.raises(ImproperlyConfigured, match=r"live\.env cannot be read"):
        load_env_file(tmp_path / "live.env", must_exist=True)
