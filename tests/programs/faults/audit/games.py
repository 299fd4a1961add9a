from games.engine import play as engine
from games.engine.dice import SeededDice
from games.engine.events import Abandoned, Closed, LastRound, TimedOut, Won
from games.engine.moves import Call, Claim, Refusal, Roll, TimeOut
from games.engine.records import load_state

ROUNDING = 0.001


def ended_and_replay(evidence):
    for game in evidence.games:
        if game.table.status != "finished" or not game.events(Won | Abandoned):
            yield f"table {game.table.id} has not ended"
        elif breach := _replay(game, *evidence.weather.closings.get(game.table.id, (None, 0)), evidence.figures):
            yield f"table {game.table.id} {breach}"


def _replay(game, hastened, closes_at, figures):
    """Play the recorded moves afresh from the seed, which must give the same events and the saved state.

    Only a table whose time was brought forward may close, and not before then.
    """
    dice, seats = SeededDice(game.table.seed, game.table.seating), len(game.addresses)
    outcome = engine.begin(game.rules, seats, dice.opener(seats), dice)
    events = list(outcome.events)
    while len(events) < len(game.history) and not outcome.state.is_over:
        happening, state = game.history[len(events)], outcome.state
        due = hastened if happening.at + ROUNDING >= closes_at else None
        match happening.event:
            case LastRound() if due == "ends_at" and not state.closing:
                outcome = engine.last_round(state)
                figures["games that met their closing time"] += 1
            case Closed() if due == "last_moment":
                outcome = engine.close(state, dice)
                figures["games whose last hand was void"] += 1
            case Abandoned() if game.events(TimedOut):
                outcome = engine.abandon(state)
            case event if move := _move_behind(happening):
                outcome = engine.play(state, event.seat, move, dice)
            case event:
                return f"has no cause for {event} in turn {happening.turn}"
        if isinstance(outcome, Refusal):
            return f"holds an illegal move in turn {happening.turn}: {outcome}"
        events += outcome.events
    if events != [happening.event for happening in game.history]:
        return "has events that its moves do not give"
    return None if outcome.state == load_state(game.table.saved_state) else "has a state that its events do not give"


def _move_behind(happening):
    if isinstance(happening.event, TimedOut):
        return TimeOut()
    if happening.move is None:
        return None
    return {"ROLL": Roll(), "CALL": Call()}.get(happening.move) or Claim(happening.event.claim)
