"""Recognises mail that no person wrote: auto-replies, bounces, list mail, reactions and our own."""

import re
from email.message import Message

from notifications.email.mime import content_type, header, own_parts

_TELLTALE_HEADERS = (
    "x-mia-mail",
    "x-autoreply",
    "x-autorespond",
    "x-autoresponder",
    "x-failed-recipients",
    "x-ms-exchange-generated-message-source",
    "list-id",
    "list-post",
    "list-unsubscribe",
)
_TELLTALE_TYPES = (
    "multipart/report",
    "message/delivery-status",
    "message/disposition-notification",
    "message/feedback-report",
    "text/vnd.google.email-reaction+json",
)
_ROBOT = re.compile(r"(?:^|[<\s\"])(?:mailer-daemon|postmaster|no-?reply|do-?not-?reply)(?:@|>|$)", re.IGNORECASE)
_SUBJECT = re.compile(
    r"\W*(?:auto(?:matic|mated)?[- ]?(?:reply|response)|out of (?:the )?office|undeliver(?:able|ed mail)"
    r"|delivery (?:status notification|failure|has failed)|mail delivery (?:failed|failure)|returned mail"
    r"|failure notice|(?:not )?read:|automatische antwort|abwesenheit|r[ée]ponse automatique|automatisch antwoord"
    r"|res?puesta autom[áa]tica|resposta autom[áa]tica|risposta automatica|autosvar|автоматический ответ|自动回复)",
    re.IGNORECASE,
)


def is_automated(message: Message, subject: str) -> bool:
    def value(name: str) -> str:
        return (header(message, name) or "").lower()

    return (
        re.split(r"[;( ]", value("auto-submitted"))[0] not in ("", "no")
        or any(value(name) in ("bulk", "junk", "list", "auto_reply") for name in ("precedence", "x-precedence"))
        or any(value(name) not in ("", "no", "false") for name in _TELLTALE_HEADERS)
        or value("return-path") == "<>"
        or getattr(message, "envelope_sender", None) in ("", "<>")
        or bool(_ROBOT.search(value("from")) or _SUBJECT.match(subject))
        or any(content_type(part) in _TELLTALE_TYPES for part in own_parts(message))
    )
