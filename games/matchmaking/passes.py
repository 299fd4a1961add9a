"""One look at the whole pool: it lets go of those who have waited a week, and carries out the matcher's plan.

The plan is made with no lock, so each step checks again under its own.
"""

import logging
from collections.abc import Callable
from datetime import datetime, timedelta
from functools import partial
from typing import TypeVar

from django.conf import settings
from django.db import InterfaceError, OperationalError, transaction
from django.db.models import F, Min

from games.letters import Letter, Letters
from games.matchmaking import pairing, pool, seating
from games.matchmaking.models import KEPT_FOR, Wait
from games.ratings import skill
from games.services import questions
from games.services.people import blocks
from notifications import timeline
from notifications.outbox import alerts

log = logging.getLogger(__name__)

T = TypeVar("T")

LONGEST_SKIP = timedelta(minutes=30)


def run() -> bool:
    """Says whether it seated anyone, in which case those left over deserve another look."""
    now = timeline.now()
    for player_id in list(Wait.objects.filter(ready_at__lte=now - KEPT_FOR).values_list("player", flat=True)):
        _attempt(partial(_let_go, player_id))
    seekers, plan = survey(now)
    seated = [_attempt(partial(seating.seat, table)) for table in plan.tables]
    for player_id in plan.ask:
        _attempt(partial(_ask, seekers[player_id]))
    return any(seated)


def survey(now: datetime) -> tuple[dict[int, pairing.Seeker], pairing.Plan]:
    """Everyone who could be seated, by id, and what to do about them."""
    seekers = {seeker.id: seeker for seeker in _seekers()}
    return seekers, pairing.plan(seekers.values(), now, _patience())


def next_due() -> datetime | None:
    """How far simulated time may jump. Nights and loosening standards are met in steps, since any may make a table."""
    now, first_two = timeline.now(), list(pool.seatable().order_by("since").values_list("since", flat=True)[:2])
    if len(first_two) > 1:
        gathering = Wait.objects.filter(since__gt=now - _patience()).aggregate(at=Min("since"))["at"]
        return min(gathering + _patience(), now + LONGEST_SKIP) if gathering else now + LONGEST_SKIP
    stalest: datetime | None = Wait.objects.aggregate(at=Min("ready_at"))["at"]
    return stalest and stalest + KEPT_FOR


def _patience() -> timedelta:
    return timedelta(seconds=settings.MIA_MATCH_SECONDS)


def _seekers() -> list[pairing.Seeker]:
    waits = list(pool.seatable().select_related("player"))
    if len(waits) <= 1:
        return []
    ids = Wait.objects.values_list("player", flat=True)
    ratings, avoided = skill.of(ids), blocks.avoided_by(ids)

    def seeker_of(wait: Wait) -> pairing.Seeker:
        return pairing.Seeker(
            id=wait.player_id,
            since=wait.since,
            heard_at=wait.ready_at,
            schedule=wait.player.schedule(),
            reliability=wait.reliability,
            rating=ratings[wait.player_id],
            avoids=avoided.get(wait.player_id, frozenset()),
            asked_at=wait.asked_at,
            unanswered=wait.unanswered,
        )

    # Someone with no rating left between the two queries.
    loaded = (_attempt(partial(seeker_of, wait)) for wait in waits if wait.player_id in ratings)
    return [seeker for seeker in loaded if seeker]


@transaction.atomic
def _ask(seeker: pairing.Seeker) -> None:
    unchanged = Wait.objects.filter(player=seeker.id, ready_at=seeker.heard_at, asked_at=seeker.asked_at)
    if not (seating.hold([seeker.id]) and (wait := unchanged.first())):
        return
    unchanged.update(asked_at=timeline.now(), unanswered=F("unanswered") + 1)
    contact, letters = wait.player.preferred_contact, Letters()
    letter = Letter(question_id=questions.ask_unprompted(pool.QUESTION, None, contact, renews=True))
    letters.to_contact(contact, letter).say("matchmaking.still_on", takes_ok=letter.question_id is not None)
    letters.send()


@transaction.atomic
def _let_go(player_id: int) -> None:
    lapsed = Wait.objects.filter(player=player_id, ready_at__lte=timeline.now() - KEPT_FOR)
    if not (seating.hold([player_id]) and (wait := lapsed.first())):
        return
    pool.remove(wait.player)
    if wait.player.banned_at is None:
        letters = Letters()
        letters.to_contact(wait.player.preferred_contact).say("matchmaking.lapsed")
        letters.send()


def _attempt(step: Callable[[], T]) -> T | None:
    """One step that breaks must not stop the rest of the pool."""
    try:
        return step()
    except (OperationalError, InterfaceError):
        raise
    except Exception as error:
        log.exception("A step of matchmaking broke.")
        alerts.raise_alert("clock", type(error).__name__)
        return None
