from datetime import UTC, datetime

import pytest

from notifications.correspondent import correspondent
from notifications.models import Contact
from notifications.sending import sender_for
from tests.support.doubles import MAILBOX, PHONE


@pytest.fixture
def recorder(db, settings):
    settings.MIA_CORRESPONDENT = "tests.support.doubles.Recorder"
    return correspondent()


@pytest.fixture
def carriers(recorder, settings):
    settings.MIA_SENDERS = dict.fromkeys(["sms", "email"], "tests.support.doubles.Carrier")
    return {channel: sender_for(channel) for channel in settings.MIA_SENDERS}


@pytest.fixture
def carrier(carriers):
    return carriers["sms"]


@pytest.fixture
def postman(carriers):
    return carriers["email"]


@pytest.fixture
def phone(recorder):
    return Contact.objects.create(channel="sms", address=PHONE)


@pytest.fixture
def mailbox(recorder):
    return Contact.objects.create(channel="email", address=MAILBOX)


@pytest.fixture
def clock(time_machine):
    time_machine.move_to(datetime(2030, 5, 6, 12, tzinfo=UTC), tick=False)
    return time_machine
