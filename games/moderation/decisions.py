"""What the operator can do about a report. What the player is told names no table, time or reason."""

from datetime import timedelta

from django.db import transaction

from games.letters import Letters
from games.models import Player, Seat
from games.moderation import bans
from games.moderation.models import Report
from games.services.people import names, stand_ins
from games.services.people.locks import lock_contacts
from games.services.refused import Refused
from notifications import timeline


@transaction.atomic
def warn(report: Report) -> None:
    bans.tell(_lock_reported(report), "moderation.warned")
    _close(report, Report.Outcome.WARNED)


@transaction.atomic
def rename(report: Report, typed: str = "") -> None:
    """The reported name also leaves their finished games, whose pages anyone with the link can read."""
    player = _lock_reported(report)
    name = names.checked(typed or stand_ins.numbered(player.pk, player))
    taken_away = {*player.forbidden_names, report.name, player.name}
    player.forbidden_names = sorted(each for each in taken_away if each and not names.same(each, name))
    player.save(update_fields=["forbidden_names"])
    names.impose(player, name, letters := Letters(player))
    for seat in player.seats.filter(name=report.name, table__finished_at__isnull=False):
        others = Seat.objects.filter(table=seat.table_id).exclude(pk=seat.pk)
        seat.name = names.unique(player.name, others.values_list("name", flat=True))
        seat.save(update_fields=["name"])
    letters.send()
    bans.tell(player, "moderation.renamed", name=player.name)
    _close(report, Report.Outcome.RENAMED)


@transaction.atomic
def silence(report: Report, days: int) -> None:
    player = _lock_reported(report)
    player.silenced_until = timeline.now() + timedelta(days=days)
    player.save(update_fields=["silenced_until"])
    bans.tell(player, "moderation.silenced", days=days)
    _close(report, Report.Outcome.SILENCED)


def ban(report: Report) -> None:
    """Call it outside any transaction: it reads every player's address, and must hold no lock while it does."""
    bans.ban(report)
    _close(report, Report.Outcome.BANNED)


def dismiss(report: Report) -> None:
    _close(report, Report.Outcome.DISMISSED)


def _lock_reported(report: Report) -> Player:
    if report.reported is None or not lock_contacts(report.reported):
        raise Refused("moderation.account_gone")
    report.reported.refresh_from_db()
    return report.reported


def _close(report: Report, outcome: Report.Outcome) -> None:
    report.outcome, report.decided_at = outcome, timeline.now()
    report.save(update_fields=["outcome", "decided_at"])
