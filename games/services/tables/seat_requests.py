"""Keeps the requests for a seat that wait on someone's word, and ends them. The caller holds the table's lock."""

from django.db.models import QuerySet

from games.engine.moves import Move, TimeOut
from games.letters import Letters
from games.models import Seat, SeatRequest, Timer
from games.services import timers
from games.services.sitting import Sitting
from notifications import timeline

Word = SeatRequest.Word
OPEN = (Word.AWAITED, Word.GIVEN)


def current() -> QuerySet[SeatRequest]:
    return SeatRequest.objects.filter(expires_at__gt=timeline.now()).select_related("contact")


def before_the_table(sitting: Sitting) -> list[SeatRequest]:
    """At most one for each seat that is still in. It costs no query unless a seat is asked for."""
    return asking_for([seat for seat in sitting.people if seat.active])


def asking_for(wanted: list[Seat]) -> list[SeatRequest]:
    seats = {seat.pk: seat for seat in wanted if seat.is_asked_for}
    asking = SeatRequest.objects.filter(seat__in=list(seats), word__in=OPEN)
    requests = list(asking.select_related("contact").order_by("pk"))
    for request in requests:
        request.seat = seats[request.seat_id]
    return requests


def vouchers_for(sitting: Sitting, seat: Seat) -> list[Seat]:
    """The host, even one who is out. For the host's own seat, or with no host, anyone else at the table."""
    others = [other for other in sitting.people if other != seat]
    return [other for other in others if other.is_host] or others


def keep(sitting: Sitting, request: SeatRequest) -> None:
    """Save it, and set the table's timer for the next request that takes effect or lapses."""
    request.save()
    request.seat.is_asked_for = request.is_before_the_table
    request.seat.save(update_fields=["is_asked_for"])
    set_timer(sitting)


def set_timer(sitting: Sitting) -> None:
    moments = [
        each.counts_from if each.word == Word.GIVEN and each.counts_from else each.expires_at
        for each in before_the_table(sitting)
    ]
    if moments:
        timers.set_for(sitting.table, Timer.Kind.RECLAIM, min(moments))
    else:
        timers.clear(sitting.table, Timer.Kind.RECLAIM)


def end(sitting: Sitting, request: SeatRequest, word: Word, why: str, letters: Letters) -> None:
    """The seat stays where it is. `why` names the wording for the asker."""
    request.word = word
    keep(sitting, request)
    letters.to_contact(request.contact).say(why, name=request.seat.name, code=sitting.table.code)


def note_move(sitting: Sitting, seat: Seat, move: Move, letters: Letters) -> None:
    """A move shows that the seat is not lost. A missed turn ends the wait."""
    for request in asking_for([seat]):
        if isinstance(move, TimeOut):
            request.counts_from = timeline.now()
            keep(sitting, request)
        else:
            end(sitting, request, Word.UNASKED, "reclaiming.still_played", letters)
            letters.to(seat).say("reclaiming.kept")
            for other in vouchers_for(sitting, seat):
                letters.to(other).say("reclaiming.stays", name=seat.name)
