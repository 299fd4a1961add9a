"""Keeps the one open question of each contact, and knows whether a message can be the answer to it."""

from dataclasses import replace
from datetime import timedelta

from django.db.models import Max, Q, QuerySet

from games.letters import Letter, Letters
from games.models import Question, Seat
from notifications import timeline
from notifications.correspondent import Received
from notifications.models import Contact, OutboundMessage
from notifications.plumbing.prepared import Prepared

OPEN_FOR = timedelta(days=1)  # A question about a move is open for as long as its turn instead.
KEPT_FOR = timedelta(days=21)  # Longer than the longest turn, nights included.


def ask(command: str, seat: Seat | None, letters: Letters, *, is_move: bool = False) -> None:
    """The answer in `letters` puts the question. It replaces any earlier one."""
    assert letters.contact is not None, "Only a message is asked back"
    close(letters.contact)
    question = Question(contact=letters.contact, command=command, seat=seat, asked_at=timeline.now())
    if seat and is_move:
        question.turn, question.step = seat.table.state.turn, seat.table.state.step
    question.save()
    (letters.answer_about(seat) if seat else letters.answer).question_id = question.pk


def ask_unprompted(command: str, seat: Seat | None, contact: Contact, *, renews: bool = False) -> int | None:
    """For a letter that answers no message. None if another question is open, which keeps its OK.

    One that `renews` replaces the same question about the same seat.
    """
    # An answer takes its question and then its table. The caller may hold that table's lock, so it must not wait here.
    earlier = Question.objects.filter(contact=contact).select_for_update(skip_locked=True).first()
    is_renewed = renews and earlier is not None and (earlier.command, earlier.seat_id) == (command, seat and seat.pk)
    if earlier and (is_renewed or earlier != open_to(contact) or has_passed(earlier, earlier.seat)):
        earlier.delete()
    fields = {"command": command, "seat": seat, "asked_at": timeline.now(), "is_unprompted": True}
    question, is_new = Question.objects.get_or_create(contact=contact, defaults=fields)
    return question.pk if is_new else None


def move(letter: Letter, contact: Contact) -> Letter:
    """For a letter that goes to another of its reader's contacts. A question that nobody asked for goes with it."""
    # The caller holds a table's lock, as in `ask_unprompted`.
    unprompted = Question.objects.filter(pk=letter.question_id or 0, is_unprompted=True)
    if (question := unprompted.select_for_update(skip_locked=True).first()) is None:
        return letter
    question.delete()
    moved = ask_unprompted(question.command, question.seat, contact, renews=True)
    opening = [
        replace(each, facts=each.facts | {"takes_ok": moved is not None}) if "takes_ok" in each.facts else each
        for each in letter.opening
    ]
    return replace(letter, question_id=moved, opening=opening)


def withdraw(question_id: int | None) -> None:
    Question.objects.filter(pk=question_id or 0).delete()


def close(contact: Contact) -> None:
    Question.objects.filter(contact=contact).delete()


@Prepared
def _guess_put_to(contact_id: int) -> QuerySet[Question]:
    return Question.objects.filter(contact=contact_id, is_unprompted=False).only("pk")


def drop_guess(contact: Contact) -> None:
    """They have sent another command, so a later OK is not for what we made of their earlier words."""
    if guess := _guess_put_to.first(contact.pk):
        withdraw(guess.pk)


def open_to(contact: Contact) -> Question | None:
    is_open = Q(turn__isnull=False) | Q(asked_at__gt=timeline.now() - OPEN_FOR)
    return Question.objects.filter(is_open, contact=contact).select_related("seat__table").first()


def mark_shown(question_id: int, message: OutboundMessage) -> bool:
    """False if it has been replaced. It must then not be sent, or an OK to it would answer its successor."""
    last_token = message.contact.reply_tokens.aggregate(id=Max("id", default=0))["id"]
    question = Question.objects.filter(pk=question_id, contact=message.contact)
    question.filter(is_unprompted=True).update(asked_at=timeline.now())  # It may have waited days for its reader.
    return bool(question.update(shown_at=timeline.now(), outbox_id=message.pk, last_token_id=last_token))


def is_answered_by(question: Question, received: Received) -> bool:
    """A mail must reply to the question itself. A text must follow it, with nothing else of ours in between."""
    contact, arrived = received.contact, received.message.received_at
    if question.shown_at is None:
        return False
    if contact.via.threads:
        later = contact.reply_tokens.filter(pk__gt=question.last_token_id)
        own = later.filter(topic=question.seat.table.topic) if question.seat else later
        return received.token is not None and received.token == own.order_by("pk").first()
    since = Q(accepted_at__gt=question.shown_at) | Q(pk__gt=question.outbox_id)
    in_between = contact.outbox.filter(since, accepted_at__lte=arrived).exclude(pk=question.outbox_id or 0)
    return timeline.in_order(question.shown_at, arrived) and not in_between.exists()


def forget_old() -> None:
    Question.objects.filter(asked_at__lt=timeline.now() - KEPT_FOR).delete()


def has_passed(question: Question, seat: Seat | None) -> bool:
    """Whether it is about a move that is no longer due. `seat` is its own, as the caller last read it."""
    if seat is None or question.turn is None:
        return False
    state = seat.table.state
    return not seat.active or (state.turn, state.step) != (question.turn, question.step)
