"""Tells the game's mail from the owner's. Nothing of the owner's is stored, answered or marked."""

from collections.abc import Callable
from dataclasses import replace
from email.message import Message

from django.conf import settings

from notifications.channels.email import arrivals
from notifications.channels.email.envelopes import UNSUBSCRIBE_SUBJECT
from notifications.channels.email.reading.auto_replies import is_automated
from notifications.channels.email.reading.mail import Mail, damaged_mail, read_mail
from notifications.channels.email.reading.mime import header
from notifications.correspondent import correspondent
from notifications.mailbox.bounces import is_report, take_bounce
from notifications.mailbox.sender import OUR_MESSAGE_ID

_DELIVERY_HEADERS = ("delivered-to", "x-original-to", "x-delivered-to", "envelope-to")


def take(headers: Message, download: Callable[[], Message] | None) -> bool:
    """Store the mail if it is for the game, and say whether it was. With no way to download it, it is damaged."""

    def read() -> Mail:
        return read_mail(download()) if download else damaged_mail(headers)

    if is_report(headers):
        return take_bounce(download() if download else headers)
    delivered_to = [address for name in _DELIVERY_HEADERS if (address := header(headers, name))]
    token = arrivals.token_of(headers, delivered_to)
    sender = arrivals.sender_of(headers)
    if not sender:
        arrivals.report_if_unanswerable(headers, token)
        return False
    # The owner may hand out plus addresses of their own.
    if not arrivals.is_issued(token):
        token = ""
    if token or OUR_MESSAGE_ID.search(header(headers, "in-reply-to") or ""):
        mail = read()
        if token and mail.subject.lower() == UNSUBSCRIBE_SUBJECT:
            # An unsubscribe button writes its own text, and may label it automatic.
            mail = replace(mail, fresh="STOP", automated=False, obstacle="")
    elif _may_be_a_first_word(headers, delivered_to):
        mail = read()
        if mail.obstacle or not correspondent().is_meant_for_us(sender, mail.fresh, mail.subject):
            return False
    else:
        return False
    arrivals.store(headers, mail, sender, token)
    return True


def _may_be_a_first_word(headers: Message, delivered_to: list[str]) -> bool:
    is_to_us = settings.MIA_EMAIL_ADDRESS in arrivals.recipients_of(headers) + arrivals.addresses_in(delivered_to)
    return is_to_us and not is_automated(headers)
