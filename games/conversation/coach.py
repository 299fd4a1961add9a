"""Finds the game that a HINT is about."""

from games.conversation.request import Request
from games.models import Seat
from games.services import coaching
from games.services.refused import Refused


def hint(request: Request) -> None:
    seat = request.named_seat or request.thread_seat or _practice_seat(request)
    if seat is None:
        raise Refused("coach.only_in_practice", at=request.likeliest_seat)
    coaching.coach(*request.lock(seat), request.post)
    if not seat.active and any(not each.table.is_practice for each in request.active_seats):
        request.post.answer.add_postscript("coach.not_your_table")


def _practice_seat(request: Request) -> Seat | None:
    """In the game under way, or in a finished one if they have sat down nowhere since."""
    running = next((seat for seat in request.active_seats if seat.table.is_practice), None)
    latest = running or request.player.seats.select_related("table").order_by("-pk").first()
    return latest if latest and latest.table.is_practice else None
