import socket
from dataclasses import replace

import pytest

from notifications.mailbox import connections
from notifications.mailbox.account import Account
from notifications.mailbox.credentials import check_credentials
from tests.notifications.mailbox.servers import HOST, Authority, Dovecot, Smtp, url

BOTH = ("MIA_SMTP_URL", "MIA_IMAP_URL")


@pytest.fixture
def check(configure, settings):
    def problems(smtp, imap):
        configure(MIA_SMTP_URL=smtp, MIA_IMAP_URL=imap)
        return check_credentials(settings.MIA_MAILBOX)

    return problems


def test_tls_from_the_start_and_starttls_both_sign_in_and_send_nothing(check, account, authority, dovecot):
    assert check(url("smtp", account.smtp.port, "ann"), url("imap", dovecot.port, "ann")) == {}
    with Smtp(authority.certify(), starts_in_tls=True) as smtps:
        assert check(url("smtps", smtps.port, "ann"), url("imaps", dovecot.tls_port, "ann")) == {}
    assert (account.smtp.logins, smtps.logins, account.smtp.kept, smtps.kept) == (1, 1, [], [])


def test_a_wrong_password_or_folder_is_named(check, account, dovecot):
    smtp, imap = url("smtp", account.smtp.port, "ann", "wrong"), url("imaps", dovecot.tls_port, "ann", "wrong")
    assert check(smtp, imap) == dict.fromkeys(BOTH, "login refused")
    problems = check(url("smtp", account.smtp.port, "ann"), url("imaps", dovecot.tls_port, "ann", folder="Nowhere"))
    assert problems == {"MIA_IMAP_URL": "folder cannot be opened"}


@pytest.mark.parametrize("flaw", ["another host's", "another CA's"])
def test_a_wrong_certificate_is_refused_before_any_password(check, authority, tmp_path, flaw):
    wrong = authority.certify("other.example.com") if flaw == "another host's" else Authority(tmp_path).certify()
    refused = dict.fromkeys(BOTH, "certificate not trusted")
    with Dovecot(wrong) as imap, Smtp(wrong) as smtp, Smtp(wrong, starts_in_tls=True) as smtps:
        assert check(url("smtp", smtp.port, "ann"), url("imap", imap.port, "ann")) == refused
        assert check(url("smtps", smtps.port, "ann"), url("imaps", imap.tls_port, "ann")) == refused
    assert smtp.logins == smtps.logins == 0


def test_a_server_without_starttls_is_used_only_on_loopback(check, settings):
    with Dovecot(None) as imap, Smtp(None) as smtp:
        assert check(url("smtp", smtp.port, "ann"), url("imap", imap.port, "ann")) == {}
        local = settings.MIA_MAILBOX
        as_if_remote = Account(replace(local.smtp, may_be_plain=False), replace(local.imap, may_be_plain=False))
        assert check_credentials(as_if_remote) == dict.fromkeys(BOTH, "no STARTTLS offered")
    assert smtp.logins == 1


def test_a_silent_server_is_given_up_on(check, monkeypatch):
    monkeypatch.setattr(connections, "TIMEOUT_SECONDS", 0.1)
    with socket.create_server((HOST, 0)) as silent:
        port = silent.getsockname()[1]
        assert tuple(check(url("smtp", port, "ann"), url("imaps", port, "ann"))) == BOTH
