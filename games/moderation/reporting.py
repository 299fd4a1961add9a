"""REPORT blocks a player, and copies what they said for the operator, since deleting an account erases its talk."""

from datetime import timedelta
from typing import Any

from django.db.models import Q

from games.letters import Letters
from games.models import KnownAs, Player, Remark, Seat, Table
from games.moderation import bans
from games.moderation.models import LONGEST_REASON, Report
from games.services.people import blocks
from games.services.refused import Refused
from notifications import limits, timeline
from notifications.outbox import alerts

REPORTS_A_DAY = 5
MOST_REMARKS = 100  # Of each of the two, so that neither can push the other's out of the copy.


def report_named(reporter: Player, words: str, table: Table | None, letters: Letters) -> None:
    seat, reason = blocks.known_as(reporter, words, table)
    report(reporter, seat, reason, letters)


def report(reporter: Player, seat: Seat, reason: str, letters: Letters) -> None:
    """Past the day's limit it still blocks, because nobody should have to wait for that."""
    if len(reason) > LONGEST_REASON:
        raise Refused("moderation.too_long", longest=LONGEST_REASON, length=len(reason))
    reported = seat.person
    blocks.block(reporter, reported, seat.name)
    letters.answer.table_id = letters.answer.table_id or seat.table_id  # Where a deletion looks for their name.
    if not limits.allow(f"reports from {reporter.pk}", REPORTS_A_DAY, timedelta(days=1)):
        letters.answer.say("moderation.only_blocked", name=seat.name, most=REPORTS_A_DAY)
        return
    # By the names that they have had, which are kept even where a seat has been given up.
    shared = Q(table=seat.table_id) | Q(table__in=KnownAs.objects.filter(player=reporter).values("table"))
    names = KnownAs.objects.filter(shared, player=reported).values_list("name", flat=True)
    theirs = Remark.objects.filter(shared, speaker__player=reported)
    own = Remark.objects.filter(table__in=theirs.values("table"), speaker__player=reporter)
    latest = [
        each
        for said in (theirs, own)
        for each in said.select_related("table", "speaker").order_by("-pk")[:MOST_REMARKS]
    ]
    Report.objects.create(
        reporter=reporter,
        reported=reported,
        filed_at=timeline.now(),
        reason=reason,
        code=seat.table.code,
        name=seat.name,
        names=sorted({seat.name, *names}),
        remarks=[_copy(each, reporter) for each in sorted(latest, key=lambda each: each.pk)],
        fingerprints=sorted(bans.fingerprints_of(reported)),
    )
    alerts.raise_alert("report")
    letters.answer.say("moderation.reported", name=seat.name)


def exported(player: Player) -> dict[str, Any]:
    """Of a report about them, only what they were told: its time, table or reason would show who made it."""
    told = Report.objects.filter(reported=player).exclude(outcome__in=[Report.Outcome.OPEN, Report.Outcome.DISMISSED])
    made = Report.objects.filter(reporter=player)
    return {
        "reports_made": list(made.order_by("pk").values("filed_at", "code", "name", "reason")),
        "decisions": list(told.order_by("decided_at").values("decided_at", "outcome")),
        "silenced_until": player.silenced_until,
        "banned_at": player.banned_at,
    }


def _copy(remark: Remark, reporter: Player) -> dict[str, object]:
    return {
        "at": remark.at.isoformat(" ", "minutes"),
        "code": remark.table.code,
        "text": remark.text,
        "by_reporter": remark.speaker.player_id == reporter.pk,
    }
