from email.message import EmailMessage

from games.commands.reading import read_email, read_text
from notifications.channels.email.reading.mail import read_mail
from tests.support.samples import misread, samples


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
