from notifications.models.contacts import Alias, Channel, Consent, Contact, ReplyToken
from notifications.models.inbound import InboundMessage, Outcome, SetAsideMessage
from notifications.models.operations import Alert, Allowance, DailySpend, SendingPace, SkippedTime
from notifications.models.outbound import EarlyReport, FailedMessage, OutboundMessage, Priority

__all__ = [
    "Alert",
    "Alias",
    "Allowance",
    "Channel",
    "Consent",
    "Contact",
    "DailySpend",
    "EarlyReport",
    "FailedMessage",
    "InboundMessage",
    "OutboundMessage",
    "Outcome",
    "Priority",
    "ReplyToken",
    "SendingPace",
    "SetAsideMessage",
    "SkippedTime",
]
