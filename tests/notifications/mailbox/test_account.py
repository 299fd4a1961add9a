import traceback

import pytest
from django.core.exceptions import ImproperlyConfigured

from mia_project.environment.providers import read_providers
from mia_project.environment.variables import Environment

SECRET = "hunter2"
SETTINGS = {
    "MIA_EMAIL_PROVIDER": "mailbox",
    "MIA_EMAIL_ADDRESS": "ann@example.com",
    "MIA_SMTP_URL": f"smtps://ann%40example.com:{SECRET}%2F%23@smtp.example.com",
    "MIA_IMAP_URL": f"imap://ann:{SECRET}@imap.example.com/Games/MiA%20mail",
}


def read(**changes):
    return read_providers(Environment(SETTINGS | changes))


def test_the_urls_give_servers_credentials_and_a_folder():
    providers = read()
    smtp, imap = providers.mailbox.smtp, providers.mailbox.imap
    assert (smtp.user, smtp.password, smtp.port, smtp.starts_in_tls) == ("ann@example.com", f"{SECRET}/#", 465, True)
    assert (imap.folder, imap.port, imap.starts_in_tls) == ("Games/MiA mail", 143, False)
    assert not providers.anymail
    assert SECRET not in repr(providers)


@pytest.mark.parametrize(
    ("host", "allowed"),
    [("127.0.0.1", True), ("[::1]", True), ("localhost", True), ("127.0.0.1.example.com", False), ("192.0.2.1", False)],
)
def test_plain_text_is_for_loopback_alone(host, allowed):
    assert read(MIA_SMTP_URL=f"smtp://ann:{SECRET}@{host}").mailbox.smtp.may_be_plain is allowed


def test_a_relay_on_this_machine_needs_no_login():
    assert read(MIA_SMTP_URL="smtp://localhost:25").mailbox.smtp.user == ""


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("MIA_EMAIL_PROVIDER", ""),
        ("MIA_SMTP_URL", ""),
        ("MIA_IMAP_URL", ""),
        ("MIA_SMTP_URL", f"imaps://ann:{SECRET}@example.com"),
        ("MIA_SMTP_URL", f"smtps://ann:{SECRET}/x@example.com"),
        ("MIA_SMTP_URL", f"smtps://ann:{SECRET}@example.com/Folder"),
        ("MIA_SMTP_URL", "smtps://example.com"),
        ("MIA_IMAP_URL", f"{SECRET}:x@example.com"),
        ("MIA_IMAP_URL", f"imaps://ann:{SECRET}"),
        ("MIA_IMAP_URL", f"imaps://ann:{SECRET}@"),
        ("MIA_IMAP_URL", f"imaps://ann:{SECRET}@example..com"),
        ("MIA_IMAP_URL", f"imaps://ann:{SECRET}@example.com?verify=no"),
        ("MIA_IMAP_URL", f"imaps://ann:{SECRET}%0D%0A@example.com"),
        ("MIA_IMAP_URL", "imaps://ann@example.com"),
        ("SSL_CERT_FILE", "no-such-file.pem"),
    ],
)
def test_a_wrong_setting_is_named_and_its_password_is_not(name, value):
    with pytest.raises(ImproperlyConfigured, match=f"^{name} ") as raised:
        read(**{name: value})
    assert SECRET not in "".join(traceback.format_exception(raised.value))
