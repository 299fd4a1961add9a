"""Recognises mail that no person wrote: auto-replies, bounces, list mail, reactions and our own."""

import re
from email.message import Message

from notifications.channels.email.reading.mime import decoded_header, header, own_parts

_TELLTALE_HEADERS = (
    "x-mia-mail",
    "x-autoreply",
    "x-autorespond",
    "x-autoresponder",
    "x-failed-recipients",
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
_OUTLOOK_REACTION = re.compile(r"\[(?:like|heart|celebrate|laugh|surprised|sad)\] .*[:：]$", re.MULTILINE)
_ROBOT = re.compile(r"(?:^|[<\s\"])(?:mailer-daemon|postmaster|no-?reply|do-?not-?reply)(?:@|>|$)", re.IGNORECASE)
_SUBJECT = re.compile(
    r"\W*(?:auto(?:matic|mated)?[- ]?(?:reply|response)|out of (?:the )?office|undeliver(?:able|ed mail)"
    r"|delivery (?:status notification|failure|has failed)|mail delivery (?:failed|failure)|returned mail"
    r"|failure notice|(?:not )?read:|automatische antwort|abwesenheit|r[ée]ponse automatique|automatisch antwoord"
    r"|res?puesta autom[áa]tica|resposta autom[áa]tica|risposta automatica|autosvar|автоматический ответ|自动回复)",
    re.IGNORECASE,
)


def is_automated(headers: Message) -> bool:
    def value(name: str) -> str:
        return (header(headers, name) or "").lower()

    generator = value("x-ms-exchange-generated-message-source")
    # Exchange labels a person's mail as generated when an inbox rule redirects it.
    is_redirected = generator == "mailbox rules agent" and bool(value("resent-from"))
    by_a_person = ("", "no", "auto-generated") if is_redirected else ("", "no")
    return (
        re.split(r"[;( ]", value("auto-submitted"))[0] not in by_a_person
        or (bool(generator) and not is_redirected)
        or any(value(name) in ("bulk", "junk", "list", "auto_reply") for name in ("precedence", "x-precedence"))
        or any(value(name) not in ("", "no", "false") for name in _TELLTALE_HEADERS)
        or value("return-path") == "<>"
        or getattr(headers, "envelope_sender", None) in ("", "<>")
        or bool(_ROBOT.search(value("from")) or _SUBJECT.match(decoded_header(headers, "subject")))
        or value("content-type").startswith("multipart/report")
    )


def has_automated_body(message: Message, fresh: str) -> bool:
    """A report, or a reaction as Outlook, Gmail or RFC 9078 sends it."""
    return bool(_OUTLOOK_REACTION.match(fresh)) or any(
        part.get_content_type() in _TELLTALE_TYPES or part.get_content_disposition() == "reaction"
        for part in own_parts(message)
    )
