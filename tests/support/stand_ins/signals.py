"""How each email provider words an answer to a send and a tracking event, given the words of a signal."""

import hmac
import json
from base64 import b64encode
from functools import cache
from urllib.parse import urlencode

from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import padding, rsa

from mia_project.environment.providers import ANYMAIL_REQUIRED
from tests.support.stand_ins import accounts
from tests.support.stand_ins.server import basic_auth
from tests.support.stand_ins.webhooks import FORM, JSON, Webhook, mailgun_event, mailgun_signature

KEY = accounts.MAILGUN_SIGNING_KEY
MANDRILL_URL = "http://localhost/anymail/mandrill/"
ID = "<4711@provider.example>"
TO = "bo@example.org"


def environment(provider, api_url):
    values = {f"ANYMAIL_{name}": KEY for name in ANYMAIL_REQUIRED[provider]} | {
        "MIA_EMAIL_PROVIDER": provider,
        "MIA_EMAIL_ADDRESS": accounts.GAME_ADDRESS,
        "ANYMAIL_WEBHOOK_SECRET": accounts.WEBHOOK_SECRET,
        "ANYMAIL_MANDRILL_WEBHOOK_URL": MANDRILL_URL,
        f"ANYMAIL_{provider.upper()}_API_URL": api_url,
    }
    if provider == "postal":
        public = _postal_key().public_key()
        der = public.public_bytes(serialization.Encoding.DER, serialization.PublicFormat.SubjectPublicKeyInfo)
        values["ANYMAIL_POSTAL_WEBHOOK_KEY"] = b64encode(der).decode()
    return values


def aws_environment(api_url):
    """boto3 reads these from the process, and with them looks nowhere else."""
    return {
        "AWS_ENDPOINT_URL": api_url,
        "AWS_ACCESS_KEY_ID": "test-key",
        "AWS_SECRET_ACCESS_KEY": "test-secret",
        "AWS_DEFAULT_REGION": "us-east-1",
        "AWS_EC2_METADATA_DISABLED": "true",
        "AWS_CONFIG_FILE": "/dev/null",
        "AWS_SHARED_CREDENTIALS_FILE": "/dev/null",
    }


ACCEPTANCES = {
    "amazon_ses": (200, {"MessageId": ID}),
    "brevo": (201, {"messageId": ID}),
    "mailersend": (202, "", {"X-Message-Id": ID}),
    "mailgun": (200, {"id": ID, "message": "Queued. Thank you."}),
    "mailjet": (200, {"Messages": [{"Status": "success", "To": [{"Email": TO, "MessageID": ID}]}]}),
    "mailtrap": (200, {"success": True, "message_ids": [ID]}),
    "mandrill": (200, [{"email": TO, "status": "sent", "_id": ID}]),
    "postal": (200, {"status": "success", "data": {"messages": {TO: {"id": ID}}}}),
    "postmark": (200, {"To": TO, "MessageID": ID, "ErrorCode": 0, "Message": "OK"}),
    "resend": (200, {"id": ID}),
    "sendgrid": (202, ""),
    "sparkpost": (200, {"results": {"id": ID, "total_accepted_recipients": 1, "total_rejected_recipients": 0}}),
}


def refusal(provider, code, detail=""):
    match provider:
        case "amazon_ses":
            return 400, {"message": detail}, {"x-amzn-ErrorType": code}
        case "brevo":
            return 400, {"code": code, "message": detail}
        case "mailersend" if code.replace("_", "").isalpha():
            return 202, {"warnings": [{"type": "ALL_SUPPRESSED", "recipients": [{"email": TO, "reasons": [code]}]}]}
        case "mailersend" | "mailgun":
            return 422, {"message": code}
        case "mailjet":
            return 400, {"Messages": [{"Status": "error", "Errors": [{"ErrorCode": code, "ErrorRelatedTo": [detail]}]}]}
        case "mailtrap":
            return 400, {"success": False, "errors": [code]}
        case "mandrill" if code.islower():
            return 200, [{"email": TO, "status": code, "reject_reason": detail or None, "_id": ID}]
        case "mandrill":
            return 500, {"status": "error", "code": -1, "name": code, "message": detail}
        case "postal":
            return 200, {"status": "error", "data": {"code": code, "message": detail}}
        case "postmark":
            return 422, {"ErrorCode": int(code) if code.isdigit() else code, "Message": detail}
        case "resend":
            return 400, {"name": code, "message": detail}
        case "sendgrid":
            return 400, {"errors": [{"field": code, "message": detail}]}
        case "sparkpost":
            return 400, {"errors": [{"code": code, "message": detail}]}
    raise LookupError(provider)


def event(provider, message_id, kind, detail="", more="", *, reply=""):
    """`reply` is what the receiving server said."""
    headers = {"Authorization": basic_auth(accounts.WEBHOOK_SECRET)}
    if provider == "mailgun" and kind in ("bounced", "dropped"):
        form = {"event": kind, "code": detail or "550", "error": reply, "recipient": TO, "Message-Id": message_id}
        return Webhook("/anymail/mailgun/tracking/", urlencode(form | mailgun_signature()).encode(), FORM, headers)
    if provider == "mailgun":
        said = {"delivery-status": {"message": reply}}
        body = mailgun_event(kind, message_id, TO, severity=detail, reason=more, **said).body
    else:
        body = json.dumps(_payload(provider, message_id, kind, detail, more, reply)).encode()
    match provider:
        case "amazon_ses":
            headers |= {"X-Amz-Sns-Message-Type": "Notification", "X-Amz-Sns-Message-Id": "1"}
        case "mailersend" | "mailtrap":
            name = "Signature" if provider == "mailersend" else "Mailtrap-Signature"
            headers[name] = hmac.digest(KEY.encode(), body, "sha256").hex()
        case "postal":
            signature = _postal_key().sign(body, padding.PKCS1v15(), hashes.SHA1())
            headers["X-Postal-Signature"] = b64encode(signature).decode()
        case "mandrill":
            signature = hmac.digest(KEY.encode(), f"{MANDRILL_URL}mandrill_events".encode() + body, "sha1")
            headers["X-Mandrill-Signature"] = b64encode(signature).decode()
            return Webhook("/anymail/mandrill/", urlencode({"mandrill_events": body}).encode(), FORM, headers)
    return Webhook(f"/anymail/{provider}/tracking/", body, JSON, headers)


def _payload(provider, message_id, kind, detail, more, reply):
    flag = {"true": True, "false": False}.get(detail)
    match provider:
        case "amazon_ses":
            bounced = [{"emailAddress": TO, "diagnosticCode": reply}]
            about = {
                "Bounce": {"bounceType": detail, "bounceSubType": more, "bouncedRecipients": bounced},
                "Complaint": {"complainedRecipients": [{"emailAddress": TO}]},
                "Delivery": {"recipients": [TO]},
                "Reject": {"reason": "Bad content"},
            }
            mail = {"messageId": message_id, "destination": [TO]}
            message = {"eventType": kind, "mail": mail, kind.lower(): about.get(kind, {})}
            return {"Type": "Notification", "MessageId": "1", "Message": json.dumps(message)}
        case "brevo":
            return {"event": kind, "email": TO, "message-id": message_id, "reason": detail or reply}
        case "mailersend":
            return {"type": f"activity.{kind}", "data": {"type": kind, "message_id": message_id, "recipient": TO}}
        case "mailjet":
            about = {"error": more, "smtp_reply": reply} | ({} if flag is None else {"hard_bounce": flag})
            return [{"event": kind, "email": TO, "MessageID": message_id} | about]
        case "mailtrap":
            return {
                "events": [{"event": kind, "email": TO, "message_id": message_id, "timestamp": 1, "response": reply}]
            }
        case "mandrill":
            return [{"event": kind, "_id": message_id, "msg": {"email": TO, "diag": reply}}]
        case "postal" if kind == "MessageBounced":
            return {"event": kind, "payload": {"original_message": {"id": message_id, "to": TO}, "bounce": {}}}
        case "postal":
            about = {"status": kind, "details": detail, "output": reply, "message": {"id": message_id, "to": TO}}
            return {"event": "MessageDeliveryFailed", "payload": about}
        case "postmark":
            changed = {"SuppressSending": flag is not False, "SuppressionReason": more}
            about = changed if kind == "SubscriptionChange" else {"Type": detail, "Details": reply}
            return {"RecordType": kind, "MessageID": message_id, "Email": TO} | about
        case "resend":
            about = {
                "email.bounced": {"bounce": {"type": detail, "message": "The provider sent a bounce message."}},
                "email.failed": {"failed": {"reason": detail}},
            }
            return {"type": kind, "data": {"email_id": message_id, "to": [TO]} | about.get(kind, {})}
        case "sendgrid":
            about = {"type": detail, "reason": reply} if kind == "bounce" else {"reason": detail}
            return [{"event": kind, "email": TO, "anymail_id": message_id} | about]
        case "sparkpost":
            group = "gen" if kind.startswith("generation") else "unsubscribe" if "unsubscribe" in kind else "message"
            about = {"type": kind or "bounce", "transmission_id": message_id, "raw_rcpt_to": TO, "raw_reason": reply}
            return [{"msys": {f"{group}_event": about | ({"bounce_class": detail} if detail else {})}}]
    raise LookupError(provider)


@cache
def _postal_key():
    return rsa.generate_private_key(public_exponent=65537, key_size=2048)
