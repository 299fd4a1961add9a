"""Signs in to the account's servers. No password is sent before TLS is verified, unless the host is this machine."""

import smtplib
import ssl
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress

from django.conf import settings
from imapclient import IMAPClient
from imapclient.exceptions import IMAPClientError, LoginError

from notifications.mailbox.account import Endpoint, verifying_context
from notifications.sending import SEND_TIMEOUT_SECONDS

TIMEOUT_SECONDS = SEND_TIMEOUT_SECONDS
CONNECTION_ERRORS = (OSError, IMAPClientError)  # smtplib's are OSErrors.


class Misconfigured(OSError):
    """The server answers, but not as the settings need."""


def open_smtp(server: Endpoint) -> smtplib.SMTP:
    context = verifying_context(server.ca_file)
    our_name = settings.MIA_EMAIL_ADDRESS.rpartition("@")[2]
    session = (
        smtplib.SMTP_SSL(server.host, server.port, our_name, timeout=TIMEOUT_SECONDS, context=context)
        if server.starts_in_tls
        else smtplib.SMTP(server.host, server.port, our_name, timeout=TIMEOUT_SECONDS)
    )
    with ExitStack() as on_failure:
        on_failure.callback(session.close)
        session.ehlo_or_helo_if_needed()
        if _must_upgrade(server, is_offered=session.has_extn("starttls")):
            session.starttls(context=context)
            session.ehlo_or_helo_if_needed()
        if server.user:
            if not session.has_extn("auth"):
                raise Misconfigured("no login offered")
            session.login(server.user, server.password)
        on_failure.pop_all()
    return session


def close_smtp(session: smtplib.SMTP) -> None:
    """It does not wait for the server's goodbye, which may never come."""
    with closing(session), suppress(OSError):
        session.putcmd("quit")


@contextmanager
def imap_session(server: Endpoint) -> Iterator[IMAPClient]:
    context = verifying_context(server.ca_file)
    client = IMAPClient(
        server.host, server.port, ssl=server.starts_in_tls, ssl_context=context, timeout=TIMEOUT_SECONDS
    )
    client.normalise_times = False
    try:
        if _must_upgrade(server, is_offered=client.has_capability("STARTTLS")):
            client.starttls(context)
        client.login(server.user, server.password)
        yield client
        with suppress(*CONNECTION_ERRORS):
            client.logout()
    finally:
        with suppress(OSError):
            client.shutdown()


def open_folder(client: IMAPClient, folder: str) -> dict[bytes, int]:
    try:
        status: dict[bytes, int] = client.select_folder(folder)
    except IMAPClient.AbortError:
        raise
    except IMAPClientError:
        raise Misconfigured("folder cannot be opened") from None
    return status


def needs_operator(error: Exception) -> bool:
    return isinstance(error, Misconfigured | ssl.SSLCertVerificationError | smtplib.SMTPAuthenticationError)


def describe(error: Exception) -> str:
    """For the operator. A server's own words are left out, since they may hold an address."""
    match error:
        case Misconfigured():
            return str(error)
        case ssl.SSLCertVerificationError():
            return "certificate not trusted"
        case LoginError() | smtplib.SMTPAuthenticationError():
            return "login refused"
    return type(error).__name__


def _must_upgrade(server: Endpoint, *, is_offered: bool) -> bool:
    if not (server.starts_in_tls or is_offered or server.may_be_plain):
        raise Misconfigured("no STARTTLS offered")
    return is_offered and not server.starts_in_tls
