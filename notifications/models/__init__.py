from notifications.models.contacts import Alias, Channel, Consent, Contact, ReplyToken
from notifications.models.inbound import InboundMessage
from notifications.models.operations import Alert, Allowance, SkippedTime
from notifications.models.outbound import EarlyReport, OutboundMessage, Priority

__all__ = [
    "Alert",
    "Alias",
    "Allowance",
    "Channel",
    "Consent",
    "Contact",
    "EarlyReport",
    "InboundMessage",
    "OutboundMessage",
    "Priority",
    "ReplyToken",
    "SkippedTime",
]
