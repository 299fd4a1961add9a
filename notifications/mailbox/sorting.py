"""Tells the game's mail from the owner's. Nothing of the owner's is stored, answered or marked."""

from collections.abc import Callable
from dataclasses import replace
from email.message import Message

from django.conf import settings

from notifications.correspondent import correspondent
from notifications.email import arrivals
from notifications.email.automation import is_automated
from notifications.email.mime import header, subject_of
from notifications.email.reading import read_mail
from notifications.envelopes import UNSUBSCRIBE_SUBJECT
from notifications.mailbox.bounces import is_report, take_bounce
from notifications.mailbox.sender import OUR_MESSAGE_ID
from notifications.models import ReplyToken

_DELIVERY_HEADERS = ("delivered-to", "x-original-to", "x-delivered-to", "envelope-to")


def take(headers: Message, download: Callable[[], Message]) -> bool:
    """Store the mail if it is for the game, and say whether it was."""
    if is_report(headers):
        return take_bounce(download())
    sender = arrivals.sender_of(headers)
    if not sender:
        return False
    delivered_to = [address for name in _DELIVERY_HEADERS if (address := header(headers, name))]
    token = arrivals.token_of(headers, delivered_to)
    # The owner may hand out plus addresses of their own.
    if not ReplyToken.objects.filter(token=token).exists():
        token = ""
    if token or OUR_MESSAGE_ID.search(header(headers, "in-reply-to") or ""):
        mail = read_mail(download())
        if token and mail.subject.lower() == UNSUBSCRIBE_SUBJECT:
            # An unsubscribe button writes its own text, and may label it automatic.
            mail = replace(mail, fresh="STOP", automated=False)
    elif _may_be_a_first_word(headers, delivered_to):
        mail = read_mail(download())
        if not correspondent().is_meant_for_us(sender, mail.fresh, mail.subject):
            return False
    else:
        return False
    arrivals.store(headers, mail, sender, token)
    return True


def _may_be_a_first_word(headers: Message, delivered_to: list[str]) -> bool:
    is_to_us = settings.MIA_EMAIL_ADDRESS in arrivals.recipients_of(headers) + arrivals.addresses_in(delivered_to)
    return is_to_us and not is_automated(headers, subject_of(headers))
