from email.message import EmailMessage
from email.utils import make_msgid

from tests.support.doubles import MAILBOX


def letter(to, text, sender=MAILBOX, subject="Re: your turn", **headers):
    message = EmailMessage()
    message["From"], message["To"], message["Subject"] = sender, to, subject
    message["Message-ID"] = make_msgid(domain="example.org")
    for name, value in headers.items():
        message[name.replace("_", "-")] = value
    message.set_content(text)
    return message


def bounce(to, message_id, status, action="failed", returned_as="text/rfc822-headers"):
    return f"""Return-Path: <>
From: MAILER-DAEMON@example.org
To: {to}
Subject: Undelivered Mail Returned to Sender
Content-Type: multipart/report; report-type=delivery-status; boundary=cut

--cut
Content-Type: text/plain

It could not be delivered.
--cut
Content-Type: message/delivery-status

Reporting-MTA: dns; mx.example.org

Final-Recipient: rfc822; {MAILBOX}
Action: {action}
Status: {status}

--cut
Content-Type: {returned_as}

From: {to}
Message-ID: {message_id}

--cut--
""".encode()
