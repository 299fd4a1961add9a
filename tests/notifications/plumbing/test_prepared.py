from datetime import timedelta

import pytest
from django.db import connection
from django.forms.models import model_to_dict
from django.utils import timezone

from notifications import outbox
from notifications.models import Contact, EarlyReport, InboundMessage, OutboundMessage, Priority
from notifications.plumbing.prepared import MOST_TO_INSERT_SINGLY, Prepared, insert_all, insert_unless_repeated, store

pytestmark = pytest.mark.django_db


def queued_for(address, priority):
    return OutboundMessage.objects.filter(priority=priority, channel="sms", contact__address=address).select_related(
        "contact"
    )


@pytest.fixture
def message():
    contact = Contact.objects.create(channel="sms", address="100%s' OR ''='")
    outbox.enqueue([outbox.addressed(contact, {"words": ["é", None]}, priority) for priority in Priority])
    return OutboundMessage.objects.get(priority=Priority.NEWS)


def test_rows_and_their_relations_are_the_orms_own(message, django_assert_num_queries):
    prepared, contact = Prepared(queued_for), message.contact
    with django_assert_num_queries(2):
        assert prepared.first("someone else", Priority.NEWS) is None
        (found,) = prepared.all(contact.address, Priority.NEWS)
        assert (model_to_dict(found), model_to_dict(found.contact)) == (model_to_dict(message), model_to_dict(contact))


def test_a_relation_that_is_absent_is_none():
    InboundMessage.objects.create(sender="a", received_at=timezone.now())
    by_sender = Prepared(lambda sender: InboundMessage.objects.filter(sender=sender).select_related("held_for"))
    assert by_sender.first("a").held_for is None


def test_store_writes_the_named_fields_of_one_row(message):
    message.intent, message.due_at, message.body = {"a": 1}, timezone.now() + timedelta(days=1), "not named"
    store(message, "intent", "due_at")
    stored = OutboundMessage.objects.get(due_at=message.due_at)
    assert (stored.pk, stored.intent, stored.body) == (message.pk, {"a": 1}, "")


def test_store_with_no_names_writes_them_all(message):
    message.body, message.is_notice, message.accepted_at = "all", True, timezone.now()
    store(message)
    assert model_to_dict(OutboundMessage.objects.get(pk=message.pk)) == model_to_dict(message)


def test_a_repeat_is_skipped():
    values = {"channel": "sms", "provider_id": "SM1", "text": "100%s' --", "received_at": timezone.now()}
    assert insert_unless_repeated(InboundMessage(**values)) == InboundMessage.objects.get(**values).pk
    assert insert_unless_repeated(InboundMessage(**values)) is None


@pytest.mark.skipif(connection.vendor != "postgresql", reason="Only PostgreSQL is asked to keep plans.")
def test_only_these_queries_keep_their_plans_and_they_know_their_constants(message):
    for _ in range(10):
        Prepared(queued_for).all("someone", Priority.NEWS)
        EarlyReport.objects.filter(channel="sms").exists()
    with connection.cursor() as cursor:
        cursor.execute("SELECT string_agg(statement, ';') FROM pg_prepared_statements")
        (kept,) = cursor.fetchone()
    assert """"channel" = 'sms'""" in kept
    assert "earlyreport" not in kept


@pytest.mark.parametrize("count", [0, 1, MOST_TO_INSERT_SINGLY + 1])
def test_inserted_rows_are_the_orms_own_and_know_their_ids(count):
    contact = Contact.objects.create(channel="sms", address="1")
    rows = [outbox.addressed(contact, {"words": ["é%s", number]}, Priority.NEWS) for number in range(count)]
    insert_all(rows)
    assert list(map(model_to_dict, OutboundMessage.objects.order_by("pk"))) == list(map(model_to_dict, rows))
