"""The sending APIs of Twilio, Postmark and Mailgun, on a loopback port."""

import json
import threading
import time
import uuid
from base64 import b64encode
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl

from tests.support.stand_ins import accounts
from tests.support.stand_ins.whatsapp import Refusal, WhatsApp

HANG_UP = (0, None)


@dataclass(frozen=True)
class Sent:
    id: str
    to: str
    text: str
    request: dict  # As the provider was given it.
    subject: str = ""
    html: str = ""
    sender: str = ""
    reply_to: str = ""
    headers: dict = field(default_factory=dict)
    at: float = field(default_factory=time.monotonic)
    buttons: dict = field(default_factory=dict)  # Ids by title.


class StandIn(ThreadingHTTPServer):
    """A context manager. `sent` holds what it accepted.

    `trouble` is called before each send. It may sleep, and may return a `(status, body)`, with or without
    headers after them, or `HANG_UP` to answer with.
    """

    request_queue_size = 128

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Api)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.sent = []
        self.last_post = b""  # Whether or not it was accepted.
        self.connections = 0
        self.whatsapp = WhatsApp()
        self.trouble = lambda: None

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=[0.01], daemon=True).start()
        return self

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()

    def environment(self, *providers):
        return accounts.environment(self.url, *providers) | {"NO_PROXY": "127.0.0.1", "no_proxy": "127.0.0.1"}

    def sent_to(self, address):
        return [message for message in self.sent if message.to == address]

    def respond(self, take):
        return self.trouble() or take()

    def keep(self, sent):
        self.sent.append(sent)

    def process_request(self, request, client_address):
        self.connections += 1
        super().process_request(request, client_address)


def basic_auth(credentials):
    return "Basic " + b64encode(credentials.encode()).decode()


class _Api(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def handle(self):
        try:
            super().handle()
        except ConnectionError:  # A client that timed out or was killed.
            self.close_connection = True

    def do_POST(self):
        length = int(self.headers["Content-Length"])
        body = self.rfile.read(length)
        if len(body) < length:
            raise ConnectionError("The client was killed in mid-request.")
        self.server.last_post = body
        self._answer(*self.server.respond(lambda: self._route(body.decode())))

    def do_GET(self):
        self._answer(*(self.server.trouble() or self._describe_account()))

    def _answer(self, status, answer, headers=None):
        if (status, answer) == HANG_UP:
            self.close_connection = True
            return
        content = (answer if isinstance(answer, str) else json.dumps(answer)).encode()
        self.send_response(status)
        self.send_header("Content-Length", str(len(content)))
        usual = {"Content-Type": "text/html" if isinstance(answer, str) else "application/json"}
        for name, value in (usual | (headers or {})).items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(content)

    def _describe_account(self):
        if self.path == f"/2010-04-01/Accounts/{accounts.ACCOUNT_SID}.json":
            known = self._is_twilio_account()
            account = {"sid": accounts.ACCOUNT_SID, "status": "active", "type": "Full"}
        elif self.path.partition("?")[0] == "/v1/ContentAndApprovals":
            known, account = self._is_twilio_account(), self.server.whatsapp.listing()
        elif self.path == "/server":
            known = self.headers["X-Postmark-Server-Token"] == accounts.POSTMARK_TOKEN
            account = {"DeliveryType": "Live", "InboundHookUrl": ""}
        elif self.path == f"/v4/domains/{accounts.GAME_ADDRESS.partition('@')[2]}":
            known = self.headers["Authorization"] == basic_auth(f"api:{accounts.MAILGUN_KEY}")
            account = {"domain": {"state": "active"}}
        else:
            return 404, {"message": "No such resource"}
        return (200, account) if known else (401, {"code": 20003, "message": "Authenticate", "status": 401})

    def _route(self, body):
        if self.path == f"/2010-04-01/Accounts/{accounts.ACCOUNT_SID}/Messages.json":
            return self._twilio(dict(parse_qsl(body)))
        if self.path == "/v1/Content" and self._is_twilio_account():
            return 201, self.server.whatsapp.create(json.loads(body))
        if self.path.endswith("/ApprovalRequests/whatsapp") and self._is_twilio_account():
            return 201, self.server.whatsapp.submit(self.path.split("/")[3], json.loads(body))
        if self.path == "/email":
            return self._postmark(json.loads(body))
        if self.path == f"/v3/{accounts.GAME_ADDRESS.partition('@')[2]}/messages":
            return self._mailgun(dict(parse_qsl(body)))
        return 404, {"message": "No such resource"}

    def _is_twilio_account(self):
        return self.headers["Authorization"] == basic_auth(f"{accounts.ACCOUNT_SID}:{accounts.AUTH_TOKEN}")

    def _twilio(self, form):
        if not self._is_twilio_account():
            return 401, {"code": 20003, "message": "Authenticate", "status": 401}
        sid = f"SM{uuid.uuid4().hex}"
        whatsapp = self.server.whatsapp
        try:
            text, buttons = whatsapp.show(form) if form["To"].startswith("whatsapp:") else (form["Body"], {})
        except Refusal as refusal:
            if not (whatsapp.refuses_late and refusal.args[0] == 63016):
                return 400, {"code": refusal.args[0], "message": "Refused", "status": 400}
            whatsapp.undelivered.append(sid)
        else:
            self.server.keep(Sent(sid, form["To"], text, form, sender=form.get("From", ""), buttons=buttons))
        return 201, {"sid": sid, "status": "queued"}

    def _postmark(self, mail):
        if self.headers["X-Postmark-Server-Token"] != accounts.POSTMARK_TOKEN:
            return 401, {"ErrorCode": 10, "Message": "No such server token"}
        headers = {header["Name"]: header["Value"] for header in mail.get("Headers", [])}
        parts = (mail.get(name, "") for name in ("Subject", "HtmlBody", "From", "ReplyTo"))
        sent = Sent(str(uuid.uuid4()), mail["To"], mail["TextBody"], mail, *parts, headers)
        self.server.keep(sent)
        return 200, {"To": sent.to, "MessageID": sent.id, "ErrorCode": 0, "Message": "OK"}

    def _mailgun(self, form):
        if self.headers["Authorization"] != basic_auth(f"api:{accounts.MAILGUN_KEY}"):
            return 401, "Forbidden"
        headers = {name.removeprefix("h:"): value for name, value in form.items() if name.startswith("h:")}
        parts = (form.get(name, "") for name in ("subject", "html", "from", "h:Reply-To"))
        sent = Sent(f"<{uuid.uuid4().hex}@mailgun.example>", form["to"], form["text"], form, *parts, headers)
        self.server.keep(sent)
        return 200, {"id": sent.id, "message": "Queued. Thank you."}

    def log_message(self, *_):
        pass
