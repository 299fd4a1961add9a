"""Keeps what strangers need to block or report someone who has deleted their account, and any silence."""

from datetime import timedelta
from typing import Any

from django.db.models import QuerySet

from games.addresses import fingerprint
from games.models import FormerAddress, FormerPlayer, FormerSeat, KnownAs, Player, Remark, Seat, Table
from games.models.accounts import every_seat_of
from games.services.people import speech, stand_ins
from notifications import timeline
from notifications.models import Contact

REPORTING_WINDOW = timedelta(days=7)  # The privacy page and the manual state this.
MOST_REMARKS = 100


def seats_among_strangers(player: Player) -> dict[int, FormerSeat]:
    """Unsaved, by table. Call it before their seats lose their names."""
    found: dict[int, FormerSeat] = {}
    for known in KnownAs.objects.filter(player=player).select_related("table").order_by("pk"):
        if speech.is_among_strangers(known.table):
            seat = FormerSeat(table=known.table, name=known.name, shown_as=stand_ins.former())
            found.setdefault(known.table_id, seat).names.append(known.name)
    for held in every_seat_of(player).filter(table__in=list(found)):
        found[held.table_id].name = held.name
        found[held.table_id].remarks += said_by(Seat.objects.filter(pk=held.pk))
    return found


def said_by(speakers: QuerySet[Seat]) -> list[dict[str, Any]]:
    latest = Remark.objects.filter(speaker__in=speakers).order_by("-pk")[:MOST_REMARKS]
    return [
        {
            "id": each.pk,
            "table": each.table_id,
            "at": each.at.isoformat(" ", "minutes"),
            "code": each.table.code,
            "text": each.text,
        }
        for each in latest.select_related("table")
    ]


def record(player: Player, seats: list[FormerSeat]) -> None:
    """Nothing is kept of someone who played only with friends and is not silenced."""
    if not (seats or speech.is_silenced(player)):
        return
    former = FormerPlayer.objects.create(left_at=timeline.now(), silenced_until=player.silenced_until)
    for contact in player.contacts():
        former.addresses.create(fingerprint=fingerprint(contact.address))
    for seat in seats:
        seat.former = former
    FormerSeat.objects.bulk_create(seats)


def resume(player: Player, contact: Contact) -> None:
    """For a new account, which serves the rest of a silence on its address."""
    theirs = FormerAddress.objects.filter(fingerprint=fingerprint(contact.address))
    if theirs.update(successor=player):
        ends = theirs.filter(former__silenced_until__gt=timeline.now()).values_list("former__silenced_until", flat=True)
        player.silenced_until = max(filter(None, ends), default=None)
        player.save(update_fields=["silenced_until"])


def reportable() -> QuerySet[FormerSeat]:
    return FormerSeat.objects.filter(former__left_at__gte=timeline.now() - REPORTING_WINDOW)


def names_at(tables: list[Table]) -> list[str]:
    return [name for seat in reportable().filter(table__in=tables) for name in seat.names]


def forget_old() -> None:
    old = FormerPlayer.objects.filter(left_at__lt=timeline.now() - REPORTING_WINDOW)
    FormerSeat.objects.filter(former__in=old).delete()
    old.exclude(silenced_until__gt=timeline.now()).delete()
