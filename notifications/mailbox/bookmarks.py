"""Lends the folder's bookmark to one fetch at a time, across all workers."""

import hashlib
from datetime import datetime, timedelta

from django.conf import settings

from notifications import timeline
from notifications.mailbox.account import the_account
from notifications.mailbox.models import Bookmark

LEASE = timedelta(minutes=1)
CLOCK_SKEW = timedelta(minutes=10)  # Between the mail server and us.


class LeaseLost(Exception):
    """This fetch took so long that another has taken over."""


def borrow() -> Bookmark | None:
    now = timeline.now()
    bookmark, _ = Bookmark.objects.get_or_create(
        folder_key=_folder_key(), defaults={"not_before": now - CLOCK_SKEW, "free_at": now}
    )
    if bookmark.free_at > now:
        return None
    try:
        keep(bookmark, free_at=now + LEASE, fetches=bookmark.fetches + 1)
    except LeaseLost:
        return None
    return bookmark


def keep(bookmark: Bookmark, **changes: object) -> None:
    if not Bookmark.objects.filter(pk=bookmark.pk, fetches=bookmark.fetches).update(**changes):
        raise LeaseLost
    for name, value in changes.items():
        setattr(bookmark, name, value)


def start_over(bookmark: Bookmark, uid_validity: int) -> None:
    """The server has numbered its mail afresh. What is read twice is still stored once."""
    not_before = bookmark.not_before
    if bookmark.read_until:
        not_before = max(not_before, bookmark.read_until - CLOCK_SKEW)
    keep(bookmark, uid_validity=uid_validity, last_uid=0, stumbles=0, not_before=not_before)


def may_hold_mail_from_before(moment: datetime) -> bool:
    if not settings.MIA_MAILBOX:
        return False
    return not Bookmark.objects.filter(folder_key=_folder_key(), read_until__gte=moment).exists()


def has_lost_a_reply(since: datetime) -> bool:
    return bool(settings.MIA_MAILBOX) and Bookmark.objects.filter(lost_reply_at__gte=since).exists()


def _folder_key() -> str:
    server = the_account().imap
    return hashlib.sha256(f"{server.host} {server.user} {server.folder}".encode()).hexdigest()
