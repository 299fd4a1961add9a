"""The one way that a game moves, whether by text, email, the web, a bot or the clock."""

from games.bots.choice import choose
from games.engine import play as engine
from games.engine.dice import seating_of
from games.engine.events import Resigned, WentOut
from games.engine.moves import Move, Play, Refusal, TimeOut
from games.engine.play import Outcome
from games.engine.records import dump_event
from games.engine.view import View
from games.letters import Letters
from games.models import Player, Seat, Table, TableEvent
from games.services import randomness, turn_timer
from games.services.hooks import game_ended
from games.services.people import stats
from games.services.refused import Refused
from games.services.sitting import Sitting
from games.services.tables import audience, seat_requests, watching
from games.services.tables.automatic_moves import STAND_IN_LEVEL, play_on
from notifications import timeline
from notifications.plumbing.prepared import insert_all


def begin(sitting: Sitting, letters: Letters) -> None:
    table, seats = sitting.table, len(sitting.seats)
    table.status, table.seating = Table.Status.PLAYING, seating_of(sitting.names)
    outcome = engine.begin(table.rules, seats, table.dice.opener(seats), table.dice)
    _record(sitting, play_on(outcome, sitting), letters)
    _await_move(sitting, letters)


def move(sitting: Sitting, seat: Seat, move: Move, letters: Letters) -> None:
    table = sitting.table
    require_playing(table, seat)
    if isinstance(move, Play):
        turn_timer.require_unpaused(seat)
    outcome = engine.play(table.state, seat.position, move, table.dice)
    if isinstance(outcome, Refusal):
        raise Refused(f"moves.{outcome}", at=seat)
    if isinstance(move, Play) and (seat.missed_at or seat.paused):
        seat.missed_at, seat.paused = None, False
        seat.save(update_fields=["missed_at", "paused"])
    if seat.is_asked_for:
        seat_requests.note_move(sitting, seat, move, letters)
    _advance(sitting, outcome, letters, answered=seat.is_to_move and not isinstance(move, TimeOut))


def require_playing(table: Table, asker: Seat) -> None:
    if not table.is_playing:
        raise Refused("moves.not_begun" if table.is_lobby else "moves.game_over", at=asker)


def hand_to_bot(sitting: Sitting, letters: Letters) -> None:
    """Play on from a seat that a bot has just taken over."""
    _advance(sitting, Outcome(sitting.table.state), letters, answered=True)


def claim_by_bot(sitting: Sitting, letters: Letters) -> None:
    """Finish the turn of a mover who may not see their dice."""
    table, position = sitting.table, sitting.mover.position
    claim = choose(STAND_IN_LEVEL, View.of(table.state, position), randomness.source)
    outcome = engine.play(table.state, position, claim, table.dice)
    assert not isinstance(outcome, Refusal), f"A bot's claim was refused: {outcome}"
    _advance(sitting, outcome, letters, answered=True)


def admit(sitting: Sitting, letters: Letters) -> None:
    """Bring in the seat that has just been added."""
    _advance(sitting, engine.admit(sitting.table.state), letters, answered=True)


def call_last_round(sitting: Sitting, letters: Letters) -> None:
    _advance(sitting, engine.last_round(sitting.table.state), letters, answered=True)


def close(sitting: Sitting, letters: Letters) -> None:
    _advance(sitting, engine.close(sitting.table.state, sitting.table.dice), letters, answered=False)


def abandon(sitting: Sitting, letters: Letters) -> None:
    _advance(sitting, engine.abandon(sitting.table.state), letters, answered=False)


def forget_missed(player: Player) -> None:
    """Stop taking their next move for a late answer to a turn that has passed."""
    player.seats.update(missed_at=None)


def _advance(sitting: Sitting, outcome: Outcome, letters: Letters, *, answered: bool) -> None:
    table, mover, before = sitting.table, sitting.mover, sitting.table.state
    _record(sitting, play_on(outcome, sitting, offered_turn=before.turn), letters)
    if table.is_finished or table.state.turn != before.turn:
        if table.shown_at and not answered and not table.is_practice:
            mover.missed_at = timeline.now()
            mover.save(update_fields=["missed_at"])
        _await_move(sitting, letters)
    elif table.state.step != before.step:
        turn_timer.hand_over_dice(sitting, letters)
    else:
        table.save()


def _record(sitting: Sitting, outcome: Outcome, letters: Letters) -> None:
    table, now = sitting.table, timeline.now()
    numbered = enumerate(outcome.events, table.event_count + 1)
    insert_all([TableEvent(table=table, number=number, record=dump_event(event), at=now) for number, event in numbered])
    table.event_count += len(outcome.events)
    table.set_state(outcome.state)
    audience.tell(sitting, outcome.events, letters)
    if outcome.state.is_over:
        sitting.finish()
        stats.keep_results(sitting)
        watching.tell_result(sitting, letters)
        game_ended.send(Table, sitting=sitting, letters=letters)
    elif gone := [sitting.seats[event.seat] for event in outcome.events if isinstance(event, WentOut | Resigned)]:
        Seat.objects.filter(pk__in=[seat.pk for seat in gone]).update(active=False)
        for seat in gone:
            seat.active = False


def _await_move(sitting: Sitting, letters: Letters) -> None:
    if sitting.table.is_playing:
        turn_timer.new_turn(sitting, letters)
    else:
        sitting.table.save()
