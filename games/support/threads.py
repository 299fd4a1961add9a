"""A player writes to the operator, and the operator answers."""

from dataclasses import asdict
from datetime import timedelta

from django.conf import settings
from django.db import transaction
from django.db.models import QuerySet

from games.letters import Letter
from games.models import Player
from games.services.people import players
from games.services.refused import Refused
from games.support.models import Note, Thread
from notifications import limits, outbox, timeline
from notifications.models import Contact, Priority
from notifications.outbox import alerts
from notifications.wording import Phrase, phrase

ANSWER, TOPIC = "support.answer", "support"
# Both are below the point at which an email's text is cut, so that a long one is refused and not passed on in part.
LONGEST_NOTE, MOST_LINES = 3000, 80
LONGEST_ANSWER = 1200  # With our own words around it, it fits the longest text.
NOTES_A_DAY = 10


def write(player: Player, contact: Contact, words: str) -> Phrase:
    """Returns what to tell them. The caller holds the contact's lock."""
    if not words:
        return phrase("support.how")
    if len(words) > LONGEST_NOTE or len(words.splitlines()) > MOST_LINES:
        raise Refused("support.too_long", characters=LONGEST_NOTE, lines=MOST_LINES)
    if not limits.allow(f"support {player.pk}", NOTES_A_DAY, timedelta(days=1)):
        raise Refused("support.enough", most=NOTES_A_DAY)
    thread, _ = Thread.objects.get_or_create(contact=contact)
    note = thread.notes.create(words=words, at=timeline.now())
    if Thread.objects.filter(pk=thread.pk, waiting_since=None).update(waiting_since=note.at):
        alerts.raise_alert("support", str(note.pk))
    return phrase("support.passed_on")


@transaction.atomic
def answer(thread: Thread, words: str, *, read_up_to: int) -> Contact | None:
    """Returns where it will be sent. With no channel open to us, they can read it only on the contact page."""
    close(thread, read_up_to=read_up_to)
    thread.notes.create(is_answer=True, words=words, at=timeline.now())
    if reader := way_to(thread.contact):
        letter = Letter().say(ANSWER, lines=words.splitlines())
        outbox.enqueue([outbox.addressed(reader, asdict(letter), Priority.NEWS)])
    return reader


@transaction.atomic
def close(thread: Thread, *, read_up_to: int) -> None:
    """A note that came after the one with the id `read_up_to` keeps the thread waiting."""
    thread.contact = Contact.objects.select_for_update(no_key=True).get(pk=thread.contact_id)
    unread = thread.notes.filter(is_answer=False, pk__gt=read_up_to).order_by("pk").first()
    thread.waiting_since = unread.at if unread else None
    thread.save(update_fields=["waiting_since"])


def way_to(contact: Contact) -> Contact | None:
    """The channel that they wrote from, or else another of theirs that is open."""
    if contact.is_reachable:
        return contact
    owner = players.owner_of(contact)
    return owner.other_contact(besides=[contact.pk]) if owner else None


def notes_of(contacts: list[Contact]) -> QuerySet[Note]:
    return Note.objects.filter(thread__contact__in=contacts).order_by("pk")


def is_answer(letter: Letter) -> bool:
    return any(each.name == ANSWER for each in letter.opening)


def forget_old() -> None:
    """A thread that still waits for the operator is kept whole."""
    cutoff = timeline.now() - timedelta(days=settings.MIA_KEEP_MESSAGES_DAYS)
    Note.objects.filter(at__lt=cutoff, thread__waiting_since=None).delete()
