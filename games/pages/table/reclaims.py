"""The requests for a seat, as a table's page shows and answers them."""

from dataclasses import dataclass

from django.http import QueryDict

from games.letters import Letters
from games.models import Player, Seat, SeatRequest
from games.services.refused import Refused
from games.services.sitting import Sitting
from games.services.tables import reclaiming, seat_requests

ACTIONS = ("vouch", "keep_seat")


@dataclass(frozen=True)
class RequestView:
    pk: int
    name: str
    newcomer: str  # Masked.
    until: str
    is_vouched: bool
    is_for_own_seat: bool
    may_answer: bool


def shown_to(sitting: Sitting, viewer: Seat | None) -> tuple[RequestView, ...]:
    """Only the people at the table see them."""
    if viewer is None:
        return ()
    return tuple(
        RequestView(
            pk=request.pk,
            name=request.seat.name,
            newcomer=str(request.contact),
            until=reclaiming.wait_for(viewer.person, request),
            is_vouched=request.word == SeatRequest.Word.GIVEN,
            is_for_own_seat=request.seat == viewer,
            may_answer=reclaiming.may_answer(sitting, request, viewer),
        )
        for request in seat_requests.before_the_table(sitting)
    )


def act(sitting: Sitting, player: Player, form: QueryDict, letters: Letters) -> None:
    """By the request's id, since someone else may be asking for that seat by now."""
    speaker = sitting.seat_of(player)
    request = next(
        (each for each in seat_requests.before_the_table(sitting) if str(each.pk) == form.get("asker")), None
    )
    if request is None:
        raise Refused("reclaiming.settled")
    reclaiming.answer(sitting, request, speaker, letters, admits=form.get("do") == "vouch")
