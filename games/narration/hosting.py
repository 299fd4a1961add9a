"""What STATUS and a guide say of a pause, and of a proposal to finish."""

from games.models import Seat
from games.narration.layout import Parts
from games.services.sitting import Sitting
from games.services.tables import finishing
from notifications.wording import Phrase, phrase


def pause(seat: Seat) -> Phrase:
    until = seat.table.paused_until
    assert until is not None, "The table is not paused"
    return phrase("hosting.standing_pause", until=seat.person.local_time(until), is_host=seat.is_host)


def add_to_status(parts: Parts, sitting: Sitting, seat: Seat) -> None:
    if sitting.table.is_paused:
        parts.opening.append(pause(seat))
    if finishing.is_proposed(sitting.table):
        can_agree = seat in finishing.voters(sitting) and not seat.wants_to_finish
        more = finishing.votes_needed(sitting)
        parts.postscript.append(phrase("hosting.open_proposal", more=more, can_agree=can_agree))


def who_is_next(sitting: Sitting, seat: Seat) -> Phrase:
    """At a paused table, where there is no deadline to give."""
    state = sitting.table.state
    claimant = None if state.claimant in (None, seat.position) else sitting.names[state.claimant or 0]
    mover = None if seat.is_to_move else sitting.mover.name
    return phrase("hosting.waiting_in_pause", mover=mover, claimant=claimant, claim=state.claim)
