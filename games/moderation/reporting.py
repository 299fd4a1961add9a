"""REPORT blocks a player, and copies what they said for the operator, since deleting an account erases its talk."""

from datetime import timedelta
from operator import itemgetter
from typing import Any

from django.db.models import Q

from games.letters import Letters
from games.models import FormerSeat, KnownAs, Player, Seat, Table
from games.moderation import bans
from games.moderation.models import LONGEST_REASON, Report
from games.services.people import blocks, departures, stand_ins
from games.services.refused import Refused
from notifications import limits, timeline
from notifications.outbox import alerts

REPORTS_A_DAY = 5


def report_named(reporter: Player, words: str, table: Table | None, letters: Letters) -> None:
    seat, reason = blocks.known_as(reporter, words, table)
    report(reporter, seat, reason, letters)


def report(reporter: Player, seat: Seat | FormerSeat, reason: str, letters: Letters) -> None:
    """Past the day's limit it still blocks, because nobody should have to wait for that."""
    if len(reason) > LONGEST_REASON:
        raise Refused("moderation.too_long", longest=LONGEST_REASON, length=len(reason))
    name = stand_ins.for_reader(blocks.block_seat(reporter, seat))
    letters.answer.table_id = letters.answer.table_id or seat.table_id  # Where a deletion looks for their name.
    if not limits.allow(f"reports from {reporter.pk}", REPORTS_A_DAY, timedelta(days=1)):
        letters.answer.say("moderation.only_blocked", name=name, most=REPORTS_A_DAY)
        return
    # By the names that they have had, which are kept even where a seat has been given up.
    shared = Q(table=seat.table_id) | Q(table__in=KnownAs.objects.filter(player=reporter).values("table"))
    reported: Player | None
    if isinstance(seat, Seat):
        reported, fingerprints = seat.person, bans.fingerprints_of(seat.person)
        names = list(KnownAs.objects.filter(shared, player=reported).values_list("name", flat=True))
        theirs = departures.said_by(Seat.objects.filter(shared, player=reported))
    else:
        addresses, seats = seat.former.addresses.all(), seat.former.seats.filter(shared)
        reported = next((each.successor for each in addresses if each.successor), None)
        fingerprints = {each.fingerprint for each in addresses}
        names = [known for each in seats for known in each.names]
        theirs = sorted((said for each in seats for said in each.remarks), key=itemgetter("id"))[
            -departures.MOST_REMARKS :
        ]
    # Each of the two has a share of their own, so that neither can push the other's remarks out of the copy.
    own = departures.said_by(reporter.seats.filter(table__in={each["table"] for each in theirs}))
    remarks = [each | {"by_reporter": said is own} for said in (theirs, own) for each in said]
    Report.objects.create(
        reporter=reporter,
        reported=reported,
        filed_at=timeline.now(),
        reason=reason,
        code=seat.table.code,
        name=seat.name,
        names=sorted({seat.name, *names}),
        remarks=sorted(remarks, key=itemgetter("id")),
        fingerprints=sorted(fingerprints),
    )
    alerts.raise_alert("report")
    letters.answer.say("moderation.reported", name=name)


def exported(player: Player) -> dict[str, Any]:
    """Of a report about them, only what they were told: its time, table or reason would show who made it."""
    told = Report.objects.filter(reported=player).exclude(outcome__in=[Report.Outcome.OPEN, Report.Outcome.DISMISSED])
    made = Report.objects.filter(reporter=player)
    return {
        "reports_made": list(made.order_by("pk").values("filed_at", "code", "name", "reason")),
        "decisions": list(told.order_by("decided_at").values("decided_at", "outcome")),
        "silenced_until": player.silenced_until,
        "forbidden_names": player.forbidden_names,
        "banned_at": player.banned_at,
    }
