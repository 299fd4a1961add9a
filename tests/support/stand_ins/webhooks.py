"""Webhooks as the providers post them. Signatures are worked out here, not by the libraries that check them."""

import hmac
import json
import time
import uuid
from base64 import b64encode
from contextlib import closing
from dataclasses import dataclass, field
from email.utils import formatdate
from http.client import HTTPConnection
from urllib.parse import urlencode, urlsplit

from urllib3 import encode_multipart_formdata

from tests.support.stand_ins import accounts
from tests.support.stand_ins.server import basic_auth

FORM = "application/x-www-form-urlencoded"
JSON = "application/json"


@dataclass(frozen=True)
class Webhook:
    """Both ways of posting return the status. Posting one again is a provider's retry."""

    path: str
    body: bytes
    content_type: str
    headers: dict = field(default_factory=dict)

    def post_with(self, client):
        """Through Django's test client."""
        return client.generic(
            "POST", self.path, self.body, self.content_type, headers={"Host": "localhost"} | self.headers
        ).status_code

    def post_to(self, server_url):
        """Over HTTP, to a running server."""
        with closing(HTTPConnection(urlsplit(server_url).netloc, timeout=15)) as connection:
            connection.request("POST", self.path, self.body, {"Content-Type": self.content_type} | self.headers)
            return connection.getresponse().status


@dataclass(frozen=True)
class Letter:
    """An email on its way to the game, before any provider has put it in its own form."""

    sender: str
    text: str
    to: str = accounts.GAME_ADDRESS
    cc: str = ""
    delivered_to: str = ""  # The envelope's recipient, where that is not `to`.
    return_path: str | None = None  # The envelope's sender, where that is not `sender`.
    subject: str = "Re: MiA!"
    html: str = ""
    headers: dict = field(default_factory=dict)
    attachments: tuple[bytes, ...] = ()
    spam: bool = False
    message_id: str = field(default_factory=lambda: f"<{uuid.uuid4().hex}@example.org>")
    date: str = field(default_factory=formatdate)
    postmark_id: str = field(default_factory=lambda: str(uuid.uuid4()))

    @property
    def envelope(self):
        return self.sender if self.return_path is None else self.return_path, self.delivered_to or self.to

    @property
    def other_headers(self):
        return ({"Message-ID": self.message_id} if self.message_id else {}) | self.headers


def twilio_text(base_url, sender, text, secret=accounts.AUTH_TOKEN, **fields):
    form = {"MessageSid": f"SM{uuid.uuid4().hex}", "From": sender, "To": accounts.GAME_NUMBER, "Body": text}
    return twilio_post(base_url, "/twilio/sms/", form | {"NumMedia": "0"} | fields, secret)


def twilio_status(base_url, sid, status, secret=accounts.AUTH_TOKEN, **fields):
    return twilio_post(base_url, "/twilio/status/", {"MessageSid": sid, "MessageStatus": status} | fields, secret)


def twilio_post(base_url, path, form, secret=accounts.AUTH_TOKEN):
    form = {"AccountSid": accounts.ACCOUNT_SID} | form
    signed = base_url + path + "".join(map("".join, sorted(form.items())))
    signature = b64encode(hmac.digest(secret.encode(), signed.encode(), "sha1")).decode()
    return Webhook(path, urlencode(form).encode(), FORM, {"X-Twilio-Signature": signature})


def postmark_mail(letter, secret=accounts.WEBHOOK_SECRET):
    return_path, recipient = letter.envelope
    headers = {"Return-Path": f"<{return_path}>", "X-Spam-Status": "Yes" if letter.spam else "No"}
    payload = {
        "MessageID": letter.postmark_id,
        "MessageStream": "inbound",
        "Date": letter.date,
        "FromFull": {"Email": letter.sender, "Name": ""},
        "ToFull": [{"Email": letter.to, "Name": "MiA!"}],
        "CcFull": [{"Email": letter.cc, "Name": ""}] if letter.cc else [],
        "OriginalRecipient": recipient,
        "Subject": letter.subject,
        "TextBody": letter.text,
        "HtmlBody": letter.html,
        "Headers": [{"Name": name, "Value": value} for name, value in (headers | letter.other_headers).items()],
        "Attachments": [
            {"Name": "photo.jpg", "ContentType": "image/jpeg", "Content": b64encode(content).decode()}
            for content in letter.attachments
        ],
    }
    return postmark_post("inbound", payload, secret)


def postmark_post(route, payload, secret=accounts.WEBHOOK_SECRET):
    body = json.dumps(payload).encode()
    return Webhook(f"/anymail/postmark/{route}/", body, JSON, {"Authorization": basic_auth(secret)})


def mailgun_mail(letter, secret=accounts.MAILGUN_SIGNING_KEY):
    return_path, recipient = letter.envelope
    headers = {"From": letter.sender, "To": letter.to, "Cc": letter.cc, "Subject": letter.subject, "Date": letter.date}
    headers |= {"X-Mailgun-Sflag": "Yes" if letter.spam else "No"} | letter.other_headers
    form = mailgun_signature(secret) | {
        "sender": return_path,
        "recipient": recipient,
        "body-plain": letter.text,
        "message-headers": json.dumps([header for header in headers.items() if header[1]]),
    }
    if letter.html:
        form["body-html"] = letter.html
    if not letter.attachments:
        return Webhook("/anymail/mailgun/inbound/", urlencode(form).encode(), FORM)
    form["attachment-count"] = str(len(letter.attachments))
    for number, content in enumerate(letter.attachments, 1):
        form[f"attachment-{number}"] = ("photo.jpg", content, "image/jpeg")
    return Webhook("/anymail/mailgun/inbound/", *encode_multipart_formdata(form))


def mailgun_event(event, message_id, recipient, secret=accounts.MAILGUN_SIGNING_KEY, **details):
    data = {"event": event, "recipient": recipient, "message": {"headers": {"message-id": message_id.strip("<>")}}}
    payload = {"signature": mailgun_signature(secret), "event-data": data | {"timestamp": time.time()} | details}
    return Webhook("/anymail/mailgun/tracking/", json.dumps(payload).encode(), JSON)


def mailgun_signature(secret=accounts.MAILGUN_SIGNING_KEY):
    timestamp, token = str(int(time.time())), uuid.uuid4().hex
    signature = hmac.digest(secret.encode(), (timestamp + token).encode(), "sha256").hex()
    return {"timestamp": timestamp, "token": token, "signature": signature}
