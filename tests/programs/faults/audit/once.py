"""Exactly once, in three steps: one row for each 2xx, one answer for each row, and one event for each move played."""

import re
from collections import Counter

from tests.programs.faults.audit.evidence import as_written, grouped
from tests.programs.faults.players import POISON

ANSWER = 0  # An outbox row's priority.
UNANSWERED = ("YES", POISON)  # YES is answered by the answer to the command that it confirms.


def move_in(text):
    """Less any table's code. None if it is no move."""
    found = re.fullmatch(r"(?:[A-Z]{5} )?(ROLL|CALL|\d\d)", text)
    return found and found[1]


def stored_once(evidence):
    evidence.figures["messages that got a 2xx"] = len(evidence.messages)
    acknowledged = Counter((post.key, post.source, post.text) for post in evidence.messages)
    stored = Counter(
        (row.header_id or row.provider_id, as_written(row.channel, row.sender), row.text) for row in evidence.inbox
    )
    for message in acknowledged | stored:
        if stored[message] != acknowledged[message]:
            yield f"{message}: acknowledged {acknowledged[message]}, stored {stored[message]}"


def answered(evidence):
    """For each sender, their messages in the order of their 2xx, and our answers in the order they were queued."""
    for address, posts in grouped(evidence.messages, lambda post: post.source).items():
        answers = [row for row in evidence.outbox_for[address] if _is_answer(row)]
        yield address, [post for post in posts if post.text not in UNANSWERED], answers


def _is_answer(row):
    """The invitation that a host is given to forward goes with the answer to NEW, and is not one itself."""
    return row.priority == ANSWER and not row.is_notice and not row.intent.get("is_for_forwarding")


def was_played(post, answer):
    """The answer to a move opens with a reason exactly when the move played nothing."""
    return move_in(post.text) and not answer.intent["opening"]


def took_effect_once(evidence):
    for address, posts, answers in answered(evidence):
        if len(posts) != len(answers):
            yield f"{address} sent {len(posts)} messages and has {len(answers)} answers"
            continue
        if "@" in address and [post.key for post in posts] != [answer.in_reply_to for answer in answers]:
            yield f"{address} was answered out of order"
        played = [move_in(post.text) for post, answer in zip(posts, answers, strict=True) if was_played(post, answer)]
        evidence.figures["moves refused as late or repeated"] += sum(bool(move_in(post.text)) for post in posts) - len(
            played
        )
        recorded = [
            each.move
            for game, seat in evidence.seats_of.get(address, ())
            for each in game.history
            if each.move and each.event.seat == seat
        ]
        if played != recorded:
            yield f"{address} played {' '.join(played)}, but the events say {' '.join(recorded)}"


def only_poison_set_aside(evidence):
    for row in evidence.inbox:
        if row.status != ("set_aside" if row.text == POISON else "done") or (row.failures and row.text != POISON):
            yield f"inbox row {row.id} ({row.text}) is {row.status} after {row.failures} failures {row.error}"
    if not any(alert.cause == "set_aside" for alert in evidence.alerts):
        yield "the operator was not told"
