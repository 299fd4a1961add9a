"""Whether a player is still there, and whether a game has anyone left to win it."""

from datetime import datetime

from games.engine import play as engine
from games.engine.events import TimedOut
from games.engine.moves import Refusal, Resign, TimeOut
from games.engine.ranks import RANKS
from games.models import Player, Seat, TableEvent
from games.services.sitting import Sitting
from notifications import timeline
from notifications.models import Consent, Contact


def has_opted_out(player: Player) -> bool:
    """With no channel left. An address that merely bounces is not a wish to leave."""
    contacts = player.contacts()
    is_reachable = any(contact.is_reachable for contact in contacts)
    return not is_reachable and any(contact.consent == Consent.WITHDRAWN for contact in contacts)


def is_silent(seat: Seat) -> bool:
    """They missed their latest turn, and have neither written to us nor opened the table's page since."""
    if seat.held_by_bot or not _missed_latest_turn(seat):
        return False
    return not Contact.objects.filter(owner__player=seat.person, heard_at__gte=_last_timeout(seat)).exists()


def note_visit(seat: Seat) -> None:
    """Opening the page shows that they are there, as a message does."""
    if _missed_latest_turn(seat):
        Contact.objects.filter(pk=seat.person.preferred_contact_id).update(heard_at=timeline.now())


def would_abandon(sitting: Sitting, seat: Seat, move: TimeOut | Resign) -> bool:
    """Whether this absent player's move would end the game with none of its people there to win it."""
    state = sitting.table.state
    # Stand-in dice, since only the scores are read. They differ, so that a roll for a tie ends.
    trial = engine.play(state, seat.position, move, lambda number: RANKS[number % len(RANKS)])
    if isinstance(trial, Refusal):
        return False
    if others := [other for other in sitting.people if other != seat and other.position in state.still_in]:
        return trial.state.is_over and all(is_silent(other) or has_opted_out(other.person) for other in others)
    # Against bots alone, one missed turn must not be a way out of losing.
    is_last_move = trial.state.is_over or trial.state.seats[seat.position].out
    return is_last_move and (isinstance(move, Resign) or is_silent(seat))


def _missed_latest_turn(seat: Seat) -> bool:
    return seat.active and seat.table.is_playing and seat.table.state.seats[seat.position].timeouts > 0


def _last_timeout(seat: Seat) -> datetime:
    events = enumerate(seat.table.history(), 1)
    latest = max(number for number, event in events if isinstance(event, TimedOut) and event.seat == seat.position)
    return TableEvent.objects.get(table=seat.table, number=latest).at
