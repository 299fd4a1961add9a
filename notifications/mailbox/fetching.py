"""Reads what has reached the folder since the last fetch."""

import logging
from contextlib import suppress
from datetime import timedelta
from email.message import Message

from django import db
from imapclient import SEEN, IMAPClient
from imapclient.exceptions import ProtocolError

from notifications import timeline
from notifications.mailbox import bookmarks, sorting
from notifications.mailbox.account import the_account
from notifications.mailbox.bookmarks import LeaseLost
from notifications.mailbox.connections import CONNECTION_ERRORS, describe, imap_session, needs_operator, open_folder
from notifications.mailbox.downloads import download_headers, with_words
from notifications.mailbox.models import Bookmark
from notifications.outbox import alerts

log = logging.getLogger(__name__)

LONGEST_FETCH = timedelta(seconds=20)  # A backlog is left for the next one.
FAILURES_BEFORE_ALERT = 3
LONGEST_BACK_OFF_TICKS = 8  # Providers lock an account that keeps failing to sign in.
TRIES_FOR_ONE_MAIL = 3  # When the server fails to hand it over. Mail that we cannot parse gets one.

_NOT_THE_MAILS_FAULT = (db.Error, LeaseLost)


def fetch() -> None:
    bookmark = bookmarks.borrow()
    if bookmark is None:
        return
    with suppress(LeaseLost):
        try:
            with imap_session(the_account().imap) as client:
                _read_folder(client, bookmark)
        except _NOT_THE_MAILS_FAULT:
            raise
        except Exception as error:
            _back_off(bookmark, error)
        else:
            bookmarks.keep(bookmark, failures=0, free_at=timeline.now())


def _read_folder(client: IMAPClient, bookmark: Bookmark) -> None:
    began = timeline.now()
    folder = open_folder(client, the_account().imap.folder)
    if folder[b"UIDVALIDITY"] != bookmark.uid_validity:
        bookmarks.start_over(bookmark, folder[b"UIDVALIDITY"])
    for uid in _new_uids(client, bookmark) if folder[b"EXISTS"] else []:
        _read_one(client, bookmark, uid)
        if timeline.now() - began > LONGEST_FETCH:
            return
    bookmarks.keep(bookmark, read_until=began, last_uid=max(bookmark.last_uid, folder.get(b"UIDNEXT", 0) - 1))


def _new_uids(client: IMAPClient, bookmark: Bookmark) -> list[int]:
    # SINCE counts days in the server's zone, and a range that ends in * always holds the last mail.
    since = (bookmark.not_before - timedelta(days=1)).date()
    found = client.search(["UID", f"{bookmark.last_uid + 1}:*", "SINCE", since])
    return sorted(uid for uid in found if uid > bookmark.last_uid)


def _read_one(client: IMAPClient, bookmark: Bookmark, uid: int) -> None:
    headers = None
    try:
        headers = download_headers(client, uid, bookmark.not_before)
        is_ours = headers is not None and sorting.take(headers, lambda: with_words(client, uid, headers))
    except _NOT_THE_MAILS_FAULT:
        raise
    except Exception as error:
        if isinstance(error, CONNECTION_ERRORS) and not isinstance(error, ProtocolError):
            bookmarks.keep(bookmark, stumbles=bookmark.stumbles + 1)
            if bookmark.stumbles < TRIES_FOR_ONE_MAIL:
                raise
        log.exception("Mail %d in the mailbox could not be read.", uid)
        alerts.raise_alert("unreadable", type(error).__name__)
        _pass_over(bookmark, uid, headers)
        return
    if is_ours:
        _mark_read(client, uid)
    bookmarks.keep(bookmark, last_uid=uid, stumbles=0)


def _pass_over(bookmark: Bookmark, uid: int, headers: Message | None) -> None:
    try:
        # A reply is stored without its words, so that its sender is asked again.
        may_be_a_reply = headers is None or sorting.take(headers, None)
    except _NOT_THE_MAILS_FAULT:
        raise
    except Exception:
        log.exception("The headers of mail %d could not be read either.", uid)
        may_be_a_reply = True
    lost_reply_at = timeline.now() if may_be_a_reply else bookmark.lost_reply_at
    bookmarks.keep(bookmark, last_uid=uid, stumbles=0, lost_reply_at=lost_reply_at)


def _mark_read(client: IMAPClient, uid: int) -> None:
    try:
        client.add_flags([uid], [SEEN], silent=True)
    except IMAPClient.AbortError:
        raise
    except IMAPClient.Error:
        log.warning("Mail %d is stored, but the server would not mark it as read.", uid)


def _back_off(bookmark: Bookmark, error: Exception) -> None:
    failures = bookmark.failures + 1
    rest = timeline.ticks(min(failures - 1, LONGEST_BACK_OFF_TICKS))
    bookmarks.keep(bookmark, failures=failures, free_at=timeline.now() + rest)
    is_expected = isinstance(error, CONNECTION_ERRORS)
    log.warning("The mailbox could not be fetched (%s).", describe(error), exc_info=not is_expected)
    if failures >= FAILURES_BEFORE_ALERT or needs_operator(error):
        alerts.raise_alert("mailbox", describe(error))
