"""Mail that Anymail alone would raise on, or that we might misread, through each provider's real route."""

import json
from base64 import b64encode
from email import policy
from email.headerregistry import MessageIDHeader

import pytest
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import padding, rsa

from notifications.models import InboundMessage
from tests.support import awkward
from tests.support.doubles import MAILBOX
from tests.support.stand_ins import accounts, webhooks
from tests.support.stand_ins.server import basic_auth


@pytest.fixture(scope="module")
def postal_key():
    return rsa.generate_private_key(65537, 2048)


@pytest.fixture(params=["postal", "sparkpost"])
def post_bytes(request, go_live, recorder, client, postal_key):
    public = postal_key.public_key().public_bytes(
        serialization.Encoding.DER, serialization.PublicFormat.SubjectPublicKeyInfo
    )
    provider = request.param
    settings = {
        "postal": {"POSTAL_API_URL": "http://127.0.0.1", "POSTAL_WEBHOOK_KEY": b64encode(public).decode()},
        "sparkpost": {"WEBHOOK_SECRET": accounts.WEBHOOK_SECRET},
    }[provider] | {f"{provider.upper()}_API_KEY": "key"}
    anymail = {f"ANYMAIL_{name}": value for name, value in settings.items()}
    go_live(MIA_EMAIL_PROVIDER=provider, MIA_EMAIL_ADDRESS=accounts.GAME_ADDRESS, **anymail)

    def post(raw):
        content = b64encode(raw).decode()
        if provider == "postal":
            body = json.dumps({"id": 1, "mail_from": MAILBOX, "message": content, "base64": True}).encode()
            signature = postal_key.sign(body, padding.PKCS1v15(), hashes.SHA1())
            headers = {"X-Postal-Signature": b64encode(signature).decode()}
        else:
            relayed = {"protocol": "smtp", "content": {"email_rfc822": content, "email_rfc822_is_base64": True}}
            body = json.dumps([{"msys": {"relay_message": relayed}}]).encode()
            headers = {"Authorization": basic_auth(accounts.WEBHOOK_SECRET)}
        return webhooks.Webhook(f"/anymail/{provider}/inbound/", body, webhooks.JSON, headers).post_with(client)

    return post


@pytest.fixture
def post_to_postmark(go_live, recorder, client):
    go_live("postmark")
    return lambda **payload: webhooks.postmark_post("inbound", payload).post_with(client)


@pytest.mark.parametrize("name", awkward.MAILS)
def test_awkward_mail(post_bytes, name):
    rest, expected = awkward.MAILS[name]
    assert (post_bytes(awkward.raw(rest)), awkward.outcome()) == (200, expected)


@pytest.mark.parametrize("sender", awkward.SENDERS)
def test_a_badly_quoted_name_does_not_hide_the_sender(post_to_postmark, sender):
    assert post_to_postmark(RawEmail=awkward.raw("\nCALL", sender=sender).decode()) == 200
    assert InboundMessage.objects.get().sender == MAILBOX


def test_raw_mail_that_is_text_already_is_not_decoded_again(post_to_postmark):
    post_to_postmark(RawEmail=awkward.raw(awkward.plain("SAY Olé", "iso-8859-1")).decode())
    assert awkward.outcome() == "SAY Olé"


@pytest.mark.parametrize(
    "oddity",
    [
        {"RawEmail": f"From: {MAILBOX}\nSubject: \ud83d\n\nCALL\n\n> \ud83d"},
        {"FromFull": {"Email": MAILBOX, "Name": 'Bo "\\\n\u2028\ud83d'}},
        {"Attachments": [{"Name": "empty.txt", "ContentType": "text/plain", "Content": ""}]},
    ],
    ids=["raw surrogate", "name", "empty attachment"],
)
def test_oddities_in_postmarks_fields(post_to_postmark, oddity):
    assert post_to_postmark(**{"FromFull": {"Email": MAILBOX}, "TextBody": "CALL"} | oddity) == 200
    assert awkward.outcome() == "CALL"


def test_pythons_own_email_policy_is_left_alone(post_to_postmark):
    assert issubclass(policy.default.header_factory["message-id"], MessageIDHeader)
