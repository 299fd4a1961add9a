import tomllib
from email.message import EmailMessage
from pathlib import Path

import pytest

from games.commands.grammar import is_move
from games.commands.notation import write
from games.commands.reading import read_email, read_text
from games.commands.vocabulary import Reading
from notifications.channels.email.reading.mail import read_mail


def samples(name):
    by_reading = tomllib.loads(Path(__file__).with_name(name).read_text("utf-8"))
    return pytest.mark.parametrize(("expected", "messages"), by_reading.items(), ids=list(by_reading))


def misread(read, messages, expected):
    commands = {message: read(message).command for message in messages}
    if expected == "no move":
        return {message: write(command) for message, command in commands.items() if is_move(Reading(command))}
    return {message: write(command) for message, command in commands.items() if write(command) != expected}


def read_body(body):
    message = EmailMessage()
    message.set_content(body, subtype="html" if body.startswith("<") else "plain")
    return read_email(read_mail(message).fresh)


@samples("texts.toml")
def test_texts(expected, messages):
    assert misread(read_text, messages, expected) == {}


@samples("mails.toml")
def test_mails(expected, messages):
    assert misread(read_body, messages, expected) == {}
