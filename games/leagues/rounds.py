"""Runs seasons: seats a round when it is due, and scores it once its last table has finished.

Both are found by looking each tick. So a crash loses nothing, and a game's last move takes no league's lock.
"""

import logging
from datetime import datetime

from django.db import InterfaceError, OperationalError, transaction
from django.db.models import Min, Q

from games.leagues import scoring, seating
from games.leagues.models import Fixture, League, Round
from games.letters import Letters
from games.services.timing import heartbeat
from notifications import timeline
from notifications.models import Contact
from notifications.outbox import alerts

log = logging.getLogger(__name__)


def run() -> bool:
    """Says whether anything changed, in which case another step may be due."""
    if not heartbeat.is_steady():
        return False
    due = League.objects.filter(Q(next_round_at__lte=timeline.now()) | Q(pk__in=_played_out()))
    changed = False
    for league_id in list(due.values_list("pk", flat=True)):
        try:
            changed |= _step(league_id)
        except (OperationalError, InterfaceError):
            raise
        except Exception as error:
            log.exception("League %d broke.", league_id)
            alerts.raise_alert("clock", type(error).__name__)
    return changed


def next_due() -> datetime | None:
    return timeline.now() if _played_out() else League.objects.aggregate(at=Min("next_round_at"))["at"]


def _played_out() -> list[int]:
    playing = Fixture.objects.filter(round__ended_at=None, table__isnull=False, table__finished_at=None)
    over = Round.objects.filter(ended_at=None).exclude(pk__in=playing.values("round"))
    return list(over.values_list("season__league", flat=True))


@transaction.atomic
def _step(league_id: int) -> bool:
    league = League.objects.select_for_update(no_key=True, skip_locked=True).filter(pk=league_id).first()
    if league is None:
        return False
    # A member's own message takes their contact and then the league, so here we wait for nobody.
    contacts = Contact.objects.filter(owner__player__in=league.members.values("player"))
    held = contacts.select_for_update(no_key=True, skip_locked=True, of=["self"]).values_list("pk", flat=True)
    if len(held) < contacts.count():
        return False
    season, letters = league.season, Letters()
    if league.pk in _played_out():
        scoring.end_round(league, season, season.rounds.get(ended_at=None), letters)
    elif league.next_round_at and league.next_round_at <= timeline.now():
        seating.open_round(league, season, letters)
    else:
        return False
    league.save()
    letters.send()
    return True
