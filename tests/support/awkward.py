"""Mail that is easy to misread, with what the inbox should hold for each. It is sent by webhook and by IMAP."""

from games.commands.notation import write
from games.commands.reading import read_email
from notifications.models import InboundMessage

QUOTE = "\n\nOn Tue, 3 Mar 2026 at 09:14, MiA! <play@mia.example.com> wrote:\n> CALL\n"
PICTURE = "Content-Type: image/gif\nContent-Disposition: inline; filename=cat.gif\n\nGIF89a"
OUTSIDE = "WARNING: This message originated outside the organisation. Never open links or\nattachments from strangers."
REDIRECT = "Auto-Submitted: auto-generated\nX-MS-Exchange-Generated-Message-Source: Mailbox Rules Agent\n"
DROPPED = None


def plain(text, charset="utf-8"):
    return f"Content-Type: text/plain; charset={charset}\n\n{text}"


def html(text):
    return f"Content-Type: text/html\n\n<div>{text}</div>"


def multipart(subtype, *parts):
    body = "".join(f"--{subtype}\n{part}\n" for part in parts)
    return f"Content-Type: multipart/{subtype}; boundary={subtype}\n\n{body}--{subtype}--\n"


def attached(kind, name):
    return f"Content-Type: {kind}; name={name}\nContent-Transfer-Encoding: base64\n\nAAAA"


def eight_bit(text, encoding):
    return text.encode(encoding).decode("ascii", "surrogateescape")


# The rest of a mail after From and To, and then the command, the obstacle, or DROPPED.
MAILS = {
    "move after a picture": (multipart("mixed", plain("Hello,"), PICTURE, plain(f"43{QUOTE}")), "CLAIM 4-3"),
    "correction after a picture": (multipart("mixed", plain("43"), PICTURE, plain("No wait, 54")), "UNKNOWN"),
    "correction in HTML": (multipart("mixed", plain("43"), PICTURE, html("No wait, 54")), "UNKNOWN"),
    "correction after many pictures": (
        multipart("mixed", plain("43"), *[PICTURE, plain("")] * 12, plain("No wait, 54")),
        "UNKNOWN",
    ),
    "alternatives are read once": (
        multipart("mixed", multipart("alternative", plain("SAY " + "ha " * 25), html("43")), PICTURE),
        "SAY " + "ha " * 24 + "ha",
    ),
    "wrapped banner": (plain(f"{OUTSIDE}\n\n43{QUOTE}"), "CLAIM 4-3"),
    "move straight below a banner": (plain(f"{OUTSIDE}\nRoll, to be safe\n\n43"), "UNKNOWN"),
    "bare banner": (plain("This e-mail comes from an external sender\nCall"), "CALL"),
    "quoted name": (plain("Hello «MiA!»,\n\n43"), "CLAIM 4-3"),
    "redirected by a rule": (f"{REDIRECT}Resent-From: <bo@example.net>\n{plain('43')}", "CLAIM 4-3"),
    "answered by a rule": (f"{REDIRECT}{plain('Call')}", DROPPED),
    "Outlook reaction": (plain("[heart]\tBo a réagi à votre message :\n________\nFrom: MiA!"), DROPPED),
    "standard reaction": (multipart("mixed", f"Content-Disposition: reaction\n{plain('🎲')}"), DROPPED),
    "Latin-1": (plain(eight_bit("SAY Olé\xa0! Café\xa0?", "latin-1"), "iso-8859-1"), "SAY Olé ! Café ?"),
    "Hebrew": (plain(eight_bit("SAY שלום", "iso-8859-8"), "iso-8859-8-i"), "SAY שלום"),
    "odd subject": (f"Subject: a\u2028b =?utf-7?q?+2AA-?=\n{plain('43')}", "CLAIM 4-3"),
    "endless Cc": (f"Cc: {'(' * 900}\n{plain('43')}", "CLAIM 4-3"),
    "opaque S/MIME": (attached("application/pkcs7-mime", "a.p7m"), "sealed"),
    "PGP/MIME": (multipart("encrypted", "Content-Type: application/pgp-encrypted\n\nVersion: 1"), "sealed"),
    "inline PGP": (plain("-----BEGIN PGP MESSAGE-----\n\nAAAA\n-----END PGP MESSAGE-----"), "sealed"),
    "clear S/MIME": (multipart("signed", plain("43"), attached("application/pkcs7-signature", "a.p7s")), "CLAIM 4-3"),
    "winmail alone": (multipart("mixed", plain(""), attached("application/octet-stream", "WINMAIL.DAT")), "winmail"),
    "winmail beside text": (multipart("mixed", plain("43"), attached("application/ms-tnef", "w.dat")), "CLAIM 4-3"),
    "unknown charset": (plain("43", "rot13"), "damaged"),
    "too many parts": (multipart("mixed", plain("43"), *[plain("")] * 60, plain("No wait, 54")), "damaged"),
    "endless nesting": (
        "".join(f"Content-Type: multipart/mixed; boundary=b{n}x\n\n--b{n}x\n" for n in range(1200)),
        "damaged",
    ),
}
SENDERS = [
    "Example, Bo <bo@example.org>",
    "bo@example.org <bo@example.org>",
    "Bo [Sales] <bo@example.org>",
    '"Bo <bo@example.org>',
    "Bo :-( <bo@example.org>",
    '"Cy <cy@example.org>" <bo@example.org>',
    "bo@example.org (Bo <3)",
]


def raw(rest, to="play@mia.example.com", sender="bo@example.org"):
    return f"From: {sender}\nTo: {to}\nMIME-Version: 1.0\n{rest}".encode(errors="surrogateescape")


def outcome():
    message = InboundMessage.objects.order_by("id").last()
    return message and (message.obstacle or write(read_email(message.text).command))
