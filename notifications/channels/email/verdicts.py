"""Each email provider's signals, and our verdicts. `verdict_matching.py` says how a row is read.

The rows are in the providers' own words, since Anymail calls a full mailbox and a dead one alike a bounce. An answer
with no row is judged by its HTTP status. An event with no row is `UNKNOWN` if Anymail takes it for a failure, and is
otherwise ignored.
"""

from dataclasses import dataclass, field

from notifications.outbox.reports import Progress
from notifications.sending import Verdict


@dataclass(frozen=True)
class ByServer:
    """The receiving server's reply decides, if the event quotes one that `server_replies` knows."""

    otherwise: Verdict


HARD_BOUNCE = ByServer(otherwise=Verdict.GONE)
FINAL_FAILURE = ByServer(otherwise=Verdict.REFUSED)
NO_NEWS = None  # Such as a deferral: the provider is still trying, and a second copy would not help.


@dataclass(frozen=True, kw_only=True)
class Provider:
    answer_fields: tuple[str, ...]
    answers: dict[str, Verdict]  # To a send that was not taken. With no answer, the signal is the error's class.
    event_fields: tuple[str, ...]
    events: dict[str, Progress | Verdict | ByServer | None]
    send_options: dict[str, object] = field(default_factory=dict)  # Anymail's `esp_extra`.
    refuses_headers: tuple[str, ...] = ()  # Answers that mean that the account's plan allows no custom headers.


# For every provider.
HTTP_STATUSES = {
    401: Verdict.LOCKED_OUT,
    402: Verdict.LOCKED_OUT,
    403: Verdict.LOCKED_OUT,
    404: Verdict.LOCKED_OUT,  # A wrong API address, or a sending domain that Mailgun does not know
    413: Verdict.REFUSED,
}

PROVIDERS = {
    "amazon_ses": Provider(
        answer_fields=("Error.Code", "Error.Message"),
        answers={
            "MessageRejected > *not verified*": Verdict.LOCKED_OUT,  # Our address, or anyone's in the sandbox
            "MessageRejected": Verdict.REFUSED,
            "BadRequestException": Verdict.REFUSED,
            "AccountSuspendedException": Verdict.LOCKED_OUT,
            "SendingPausedException": Verdict.LOCKED_OUT,
            "MailFromDomainNotVerifiedException": Verdict.LOCKED_OUT,
            "LimitExceededException": Verdict.LOCKED_OUT,
            "TooManyRequestsException > *daily*": Verdict.LOCKED_OUT,
            "TooManyRequestsException": Verdict.RETRY,
            "*CredentialsError": Verdict.LOCKED_OUT,  # boto3 found none
        },
        event_fields=("eventType|notificationType", "bounce.bounceType", "bounce.bounceSubType"),
        events={
            "Send": Progress.SENT,
            "Delivery": Progress.DELIVERED,
            "DeliveryDelay": NO_NEWS,
            "Bounce > Permanent": HARD_BOUNCE,
            "Bounce > Transient > ContentRejected": Verdict.REFUSED,
            "Bounce > Transient > MessageTooLarge": Verdict.REFUSED,
            "Bounce > Transient": Verdict.UNAVAILABLE,
            "Reject": Verdict.REFUSED,
            "Complaint": Verdict.OPTED_OUT,
        },
    ),
    "brevo": Provider(
        answer_fields=("code",),
        answers={
            "not_enough_credits": Verdict.LOCKED_OUT,
            "account_under_validation": Verdict.LOCKED_OUT,
            "permission_denied": Verdict.LOCKED_OUT,
            "invalid_parameter": Verdict.REFUSED,
        },
        event_fields=("event", "reason"),
        events={
            "delivered": Progress.DELIVERED,
            "deferred": NO_NEWS,
            "soft_bounce": Verdict.UNAVAILABLE,
            "hard_bounce": HARD_BOUNCE,
            "invalid_email": Verdict.GONE,
            "blocked": Verdict.REFUSED,
            "error > *sender*": Verdict.LOCKED_OUT,  # Our address is not validated
            "spam": Verdict.OPTED_OUT,
            "complaint": Verdict.OPTED_OUT,
            "unsubscribe*": Verdict.OPTED_OUT,
        },
    ),
    "mailersend": Provider(
        answer_fields=("warnings.0.recipients.0.reasons.0|message",),
        answers={
            "hard_bounced": Verdict.GONE,
            "spam_complaint": Verdict.OPTED_OUT,
            "unsubscribed": Verdict.OPTED_OUT,
            "blocklisted": Verdict.REFUSED,
            "on_hold": Verdict.UNAVAILABLE,
            "*MS42204*": Verdict.LOCKED_OUT,  # The plan's quota
            "*MS42207*": Verdict.LOCKED_OUT,  # Our domain is not verified
            "*trial account*": Verdict.LOCKED_OUT,
        },
        event_fields=("data.type",),
        events={
            "sent": Progress.SENT,
            "delivered": Progress.DELIVERED,
            "deferred": NO_NEWS,
            "soft_bounced": Verdict.UNAVAILABLE,
            "hard_bounced": HARD_BOUNCE,
            "suppressed": Verdict.REFUSED,
            "spam_complaint*": Verdict.OPTED_OUT,
            "unsubscribed": Verdict.OPTED_OUT,
        },
        refuses_headers=("*MS42233*", "*header*plan*"),
    ),
    "mailgun": Provider(
        answer_fields=("message",),
        answers={
            "*sandbox subdomains*": Verdict.LOCKED_OUT,
            "*not allowed to send*": Verdict.LOCKED_OUT,
        },
        event_fields=("event-data.event|event", "event-data.severity|code", "event-data.reason"),
        events={
            "delivered": Progress.DELIVERED,
            "failed > temporary": NO_NEWS,
            "failed > permanent > bounce": HARD_BOUNCE,
            "failed > permanent > suppress-bounce": Verdict.GONE,
            "failed > permanent > suppress-complaint": Verdict.OPTED_OUT,
            "failed > permanent > suppress-unsubscribe": Verdict.OPTED_OUT,
            "failed > permanent > old": Verdict.UNAVAILABLE,
            "failed > permanent": FINAL_FAILURE,
            "rejected": Verdict.REFUSED,
            "complained": Verdict.OPTED_OUT,
            "unsubscribed": Verdict.OPTED_OUT,
            "bounced": HARD_BOUNCE,  # This and the rest are from its legacy webhooks
            "dropped > 605": Verdict.GONE,
            "dropped > 499": Verdict.UNAVAILABLE,
            "dropped": FINAL_FAILURE,
        },
    ),
    "mailjet": Provider(
        answer_fields=("Messages.0.Errors.0.ErrorCode|ErrorCode", "Messages.0.Errors.0.ErrorRelatedTo.0"),
        answers={
            "mj-0001": Verdict.LOCKED_OUT,  # The key is suspended
            "send-0008": Verdict.LOCKED_OUT,  # Our address is not verified
            "mj-0013 > To*": Verdict.GONE,  # Not an address
        },
        event_fields=("event", "hard_bounce", "error"),
        events={
            "sent": Progress.DELIVERED,
            "bounce > * > greylisted": NO_NEWS,
            "bounce > * > * blocked": Verdict.REFUSED,  # The sender or the content
            "bounce > * > policy issue": Verdict.REFUSED,
            "bounce > * > quota exceeded": Verdict.UNAVAILABLE,
            "bounce > false": Verdict.UNAVAILABLE,
            "bounce > true": HARD_BOUNCE,
            "blocked > * > spam reporter": Verdict.OPTED_OUT,
            "blocked > * > user unknown": Verdict.GONE,
            "blocked > * > typofix": Verdict.GONE,
            "blocked": Verdict.REFUSED,
            "spam": Verdict.OPTED_OUT,
            "unsub": Verdict.OPTED_OUT,
        },
    ),
    "mailtrap": Provider(
        answer_fields=("errors.0",),
        answers={"*sending limit*": Verdict.LOCKED_OUT},
        event_fields=("event",),
        events={
            "delivery": Progress.DELIVERED,
            "soft bounce": NO_NEWS,
            "bounce": HARD_BOUNCE,
            "reject": Verdict.REFUSED,
            "suspension": Verdict.LOCKED_OUT,
            "spam": Verdict.OPTED_OUT,
            "unsubscribe": Verdict.OPTED_OUT,
        },
    ),
    "mandrill": Provider(
        answer_fields=("0.status|name", "0.reject_reason"),
        answers={
            "Invalid_Key": Verdict.LOCKED_OUT,  # Its errors may come as HTTP 500
            "PaymentRequired": Verdict.LOCKED_OUT,
            "Unknown_Subaccount": Verdict.LOCKED_OUT,
            "ValidationError": Verdict.REFUSED,
            "invalid": Verdict.GONE,
            "rejected > hard-bounce": Verdict.GONE,
            "rejected > invalid": Verdict.GONE,
            "rejected > soft-bounce": Verdict.UNAVAILABLE,
            "rejected > spam": Verdict.OPTED_OUT,
            "rejected > unsub": Verdict.OPTED_OUT,
            "rejected > unsigned": Verdict.LOCKED_OUT,  # Our domain is not verified
            "rejected > invalid-sender": Verdict.LOCKED_OUT,
            "rejected > test-mode-limit": Verdict.LOCKED_OUT,
            "rejected > recipient-domain-mismatch": Verdict.LOCKED_OUT,  # A trial account
            "rejected > custom": Verdict.REFUSED,
            "rejected > rule": Verdict.REFUSED,
        },
        event_fields=("event",),
        events={
            "send": Progress.SENT,
            "delivered": Progress.DELIVERED,
            "deferral": NO_NEWS,
            "soft_bounce": Verdict.UNAVAILABLE,
            "hard_bounce": HARD_BOUNCE,
            "reject": Verdict.REFUSED,
            "spam": Verdict.OPTED_OUT,
            "unsub": Verdict.OPTED_OUT,
        },
    ),
    "postal": Provider(
        answer_fields=("data.code",),
        answers={
            "InvalidServerAPIKey": Verdict.LOCKED_OUT,  # Its errors all come as HTTP 200
            "AccessDenied": Verdict.LOCKED_OUT,
            "ServerSuspended": Verdict.LOCKED_OUT,
            "UnauthenticatedFromAddress": Verdict.LOCKED_OUT,
            "ValidationError": Verdict.REFUSED,
        },
        event_fields=("payload.status|event", "payload.details"),
        events={
            "Sent": Progress.DELIVERED,
            "SoftFail": NO_NEWS,
            "HardFail": FINAL_FAILURE,
            "Held > *suppression list*": Verdict.REFUSED,
            "Held": Verdict.LOCKED_OUT,  # A send limit, a suspension or development mode
            "MessageBounced": Verdict.UNKNOWN,  # It does not say why
        },
    ),
    "postmark": Provider(
        answer_fields=("ErrorCode", "Message"),
        answers={
            "10": Verdict.LOCKED_OUT,  # A bad token
            "300 > Invalid 'To'*": Verdict.GONE,
            "300 > Error parsing 'To'*": Verdict.GONE,
            "300 > *'From'*": Verdict.LOCKED_OUT,
            "300": Verdict.REFUSED,
            "400": Verdict.LOCKED_OUT,  # An unknown sender
            "401": Verdict.LOCKED_OUT,  # An unconfirmed sender
            "405": Verdict.LOCKED_OUT,  # No credit
            "406": Verdict.GONE,  # It has bounced or complained before
            "412": Verdict.LOCKED_OUT,  # Not approved yet
            "413": Verdict.LOCKED_OUT,  # Not approved
            "1235": Verdict.LOCKED_OUT,  # No such message stream
        },
        event_fields=("RecordType", "Type|SuppressSending", "SuppressionReason"),
        events={
            "Delivery": Progress.DELIVERED,
            "Bounce > Transient": NO_NEWS,
            "Bounce > DnsError": NO_NEWS,
            "Bounce > AutoResponder": NO_NEWS,
            "Bounce > SpamNotification": Verdict.REFUSED,  # A filter's doing, which need not be the reader's
            "Bounce > SoftBounce": Verdict.UNAVAILABLE,
            "Bounce > HardBounce": HARD_BOUNCE,
            "Bounce > BadEmailAddress": Verdict.GONE,
            "Bounce > Blocked": FINAL_FAILURE,
            "Bounce > DMARCPolicy": Verdict.REFUSED,
            "Bounce > VirusNotification": Verdict.REFUSED,
            "Bounce > ManuallyDeactivated": Verdict.REFUSED,
            "Bounce > SpamComplaint": Verdict.OPTED_OUT,
            "Bounce > Unsubscribe": Verdict.OPTED_OUT,
            "SpamComplaint": Verdict.OPTED_OUT,
            "SubscriptionChange > false": NO_NEWS,
            "SubscriptionChange > * > HardBounce": Verdict.GONE,
            "SubscriptionChange > * > SpamComplaint": Verdict.OPTED_OUT,
            "SubscriptionChange > * > ManualSuppression": Verdict.OPTED_OUT,
        },
    ),
    "resend": Provider(
        answer_fields=("name", "message"),
        answers={
            "validation_error > *API key*": Verdict.LOCKED_OUT,
            "invalid_from_address": Verdict.LOCKED_OUT,
            "*_quota_exceeded": Verdict.LOCKED_OUT,  # The day's or the month's
        },
        event_fields=("type", "data.bounce.type|data.failed.reason"),
        events={
            "email.sent": Progress.SENT,
            "email.delivered": Progress.DELIVERED,
            "email.delivery_delayed": NO_NEWS,
            "email.bounced > Permanent": Verdict.GONE,
            "email.bounced > Transient": Verdict.UNAVAILABLE,
            "email.failed > *quota*": Verdict.LOCKED_OUT,
            "email.failed": Verdict.REFUSED,
            "email.suppressed": Verdict.REFUSED,
            "email.complained": Verdict.OPTED_OUT,
        },
    ),
    "sendgrid": Provider(
        answer_fields=("errors.0.field",),
        answers={"from*": Verdict.LOCKED_OUT},
        event_fields=("event", "type|reason"),
        events={
            "delivered": Progress.DELIVERED,
            "deferred": NO_NEWS,
            "bounce > bounce": HARD_BOUNCE,
            "bounce > blocked": FINAL_FAILURE,
            "bounce > expired": Verdict.UNAVAILABLE,
            "dropped > bounce*": Verdict.GONE,
            "dropped > invalid": Verdict.GONE,
            "dropped > unsubscribed address": Verdict.OPTED_OUT,
            "dropped > spam reporting address": Verdict.OPTED_OUT,
            "dropped > *quota*": Verdict.LOCKED_OUT,
            "dropped": Verdict.REFUSED,
            "spamreport": Verdict.OPTED_OUT,
            "unsubscribe": Verdict.OPTED_OUT,
            "group_unsubscribe": Verdict.OPTED_OUT,
        },
    ),
    "sparkpost": Provider(
        answer_fields=("errors.0.code",),
        answers={
            "1902": Verdict.REFUSED,  # On its suppression list, for a reason that it does not give
            "210*": Verdict.LOCKED_OUT,  # The sending limits
            "3000": Verdict.REFUSED,  # It took something in the text for a template
            "7001": Verdict.LOCKED_OUT,  # Our domain is not verified
        },
        event_fields=(
            "msys.message_event.type|msys.gen_event.type|msys.unsubscribe_event.type",
            "msys.message_event.bounce_class",
        ),
        events={
            "delivery": Progress.DELIVERED,
            "delay": NO_NEWS,
            "spam_complaint": Verdict.OPTED_OUT,
            "*_unsubscribe": Verdict.OPTED_OUT,
            "*_rejection": Verdict.REFUSED,
            "generation_failure": Verdict.REFUSED,
            # The classes of `bounce` and `out_of_band`.
            "* > 10": HARD_BOUNCE,  # Invalid recipient
            "* > 30": HARD_BOUNCE,  # No recipient
            "* > 20": Verdict.UNAVAILABLE,  # Soft bounce
            "* > 21": Verdict.UNAVAILABLE,  # DNS failure
            "* > 22": Verdict.UNAVAILABLE,  # Mailbox full
            "* > 24": Verdict.UNAVAILABLE,  # Timeout
            "* > 70": Verdict.UNAVAILABLE,  # Transient failure
            "* > 23": Verdict.REFUSED,  # Too large
            "* > 25": Verdict.REFUSED,  # SparkPost's own policy
            "* > 5*": Verdict.REFUSED,  # Blocked by the receiver
            "* > 60": NO_NEWS,  # An auto-reply
            "* > 90": Verdict.OPTED_OUT,
        },
        # It overwrites the List-Unsubscribe of any mail that is not marked so.
        send_options={"options": {"transactional": True}},
    ),
}
