"""The status callbacks that a provider posts about a message that it accepted."""

from urllib.parse import urlsplit

from tests.support.stand_ins import webhooks


def twilio_report(url, sent, status, **fields):
    """To the route that the send named, since texts and WhatsApp each have their own."""
    path = urlsplit(sent.request["StatusCallback"]).path
    return webhooks.twilio_post(url, path, {"MessageSid": sent.id, "MessageStatus": status} | fields)


def postmark_delivery(sent):
    return webhooks.postmark_post("tracking", {"RecordType": "Delivery", "MessageID": sent.id, "Recipient": sent.to})
