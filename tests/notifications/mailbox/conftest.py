import os
from itertools import count

import pytest

from notifications.channels.email.envelopes import plus_address
from notifications.mailbox import tasks
from notifications.models import Contact, ReplyToken
from tests.notifications.mailbox.servers import DOVECOT, Authority, Dovecot, Smtp, url
from tests.support.doubles import MAILBOX

_numbers = count()


@pytest.fixture(scope="session")
def authority(tmp_path_factory):
    return Authority(tmp_path_factory.mktemp("ca"))


@pytest.fixture(scope="session")
def dovecot(authority):
    if DOVECOT is None:
        stop = pytest.fail if os.environ.get("CI") else pytest.skip
        stop("The mailbox tests need Dovecot (Debian's dovecot-imapd), and there is none.")
    with Dovecot(authority.certify()) as server:
        yield server


class Account:
    """A new account on both servers, as its owner sees it."""

    def __init__(self, address, dovecot, smtp, authority):
        self.address, self.dovecot, self.smtp = address, dovecot, smtp
        self.environment = {
            "MIA_EMAIL_PROVIDER": "mailbox",
            "MIA_EMAIL_ADDRESS": address,
            "MIA_SMTP_URL": url("smtp", smtp.port, address),
            "MIA_IMAP_URL": url("imaps", dovecot.tls_port, address),
            "SSL_CERT_FILE": authority.file,
        }

    def deliver(self, *messages):
        for message in messages:
            self.dovecot.deliver(self.address, bytes(message))

    def open(self):
        return self.dovecot.as_owner(self.address)

    def count(self, criterion):
        with self.open() as client:
            return len(client.search(criterion))


@pytest.fixture
def account(dovecot, authority):
    address = f"owner{next(_numbers)}@mia.example.com"
    with Smtp(authority.certify(), local=(address, dovecot)) as smtp:
        yield Account(address, dovecot, smtp, authority)


@pytest.fixture
def configure(account, go_live, db):
    """Puts this process on the account. Call it to change a setting."""

    def switch(**changes):
        go_live(**account.environment | changes)

    switch()
    return switch


@pytest.fixture
def fetch(configure):
    return tasks.fetch


@pytest.fixture
def player(configure):
    return Contact.objects.create(channel="email", address=MAILBOX)


@pytest.fixture
def reply_address(player):
    return plus_address(ReplyToken.objects.create(contact=player).token)
