"""Tries the account's settings, without sending, reading or marking any mail."""

from notifications.mailbox.account import Account, Endpoint
from notifications.mailbox.connections import (
    CONNECTION_ERRORS,
    close_smtp,
    describe,
    imap_session,
    open_folder,
    open_smtp,
)


def check_credentials(account: Account) -> dict[str, str]:
    """What is wrong, by the name of its setting. Empty if both servers let us in."""
    problems = {}
    for setting, sign_in, server in (
        ("MIA_SMTP_URL", _try_smtp, account.smtp),
        ("MIA_IMAP_URL", _try_imap, account.imap),
    ):
        try:
            sign_in(server)
        except CONNECTION_ERRORS as error:
            problems[setting] = describe(error)
    return problems


def _try_smtp(server: Endpoint) -> None:
    close_smtp(open_smtp(server))


def _try_imap(server: Endpoint) -> None:
    with imap_session(server) as client:
        open_folder(client, server.folder)
