"""What stands on either side of the core in these tests."""

from notifications import inbox, outbox
from notifications.correspondent import Draft
from notifications.models import InboundMessage, Priority
from notifications.outbox import delivery

PHONE = "+12125550101"
MAILBOX = "bo@example.org"


class Recorder:
    """A correspondent that says what the intent says, and notes what it hears."""

    def __init__(self):
        self.handled, self.acceptances, self.failures, self.consents = [], [], [], []
        self.on_handle = lambda received: None

    @property
    def texts(self):
        return [received.message.text for received in self.handled]

    def handle(self, received):
        self.on_handle(received)
        self.handled.append(received)

    def render(self, message):
        return Draft(**message.intent)

    def accepted(self, message):
        self.acceptances.append(message.pk)

    def failed(self, message, verdict):
        self.failures.append((verdict, message.status))

    def consent_changed(self, contact):
        self.consents.append(contact.consent)

    def depends_on(self, contact):
        return False

    def next_due(self):
        return None


class Carrier:
    """A sender that takes everything, unless `on_send` raises."""

    def __init__(self):
        self.envelopes = []
        self.on_send = lambda: None

    @property
    def texts(self):
        return [envelope.text for envelope in self.envelopes]

    def send(self, envelope):
        self.envelopes.append(envelope)
        provider_id = f"id-{len(self.envelopes)}"
        self.on_send()
        return provider_id


def raising(error):
    def fail(*_):
        raise error

    return fail


def queue(contact, text="Hello", priority=Priority.NEWS, in_reply_to="", **draft):
    message = outbox.addressed(contact, {"paragraphs": [text], **draft}, priority, in_reply_to)
    outbox.enqueue([message])
    return message


def deliver_all():
    delivery.requeue_due()
    for channel in delivery.channels_with_work():
        while delivery.deliver_next(channel):
            pass


def send(contact, *arguments, **draft):
    message = queue(contact, *arguments, **draft)
    deliver_all()
    return fresh(message)


def arrive(sender, text, **details):
    channel = "email" if "@" in sender else "sms"
    inbox.receive(channel, f"in-{InboundMessage.objects.count()}", sender, text, **details)
    return InboundMessage.objects.latest("id")


def fresh(row):
    row.refresh_from_db()
    return row
