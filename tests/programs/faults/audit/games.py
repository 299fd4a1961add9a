from games.engine import play as engine
from games.engine.dice import SeededDice
from games.engine.events import TimedOut, Won
from games.engine.moves import Call, Claim, Refusal, Roll, TimeOut
from games.engine.records import load_state


def ended_and_replay(evidence):
    for game in evidence.games:
        if game.table.status != "finished" or not game.events(Won):
            yield f"table {game.table.id} has no winner"
        elif breach := _replay(game):
            yield f"table {game.table.id} {breach}"


def _replay(game):
    """Play the recorded moves afresh from the seed, which must give the same events and the saved state."""
    dice, seats = SeededDice(game.table.seed, game.table.seating), len(game.addresses)
    outcome = engine.begin(game.rules, seats, dice.opener(seats), dice)
    events = list(outcome.events)
    for happening in game.history:
        if move := _move_behind(happening):
            outcome = engine.play(outcome.state, happening.event.seat, move, dice)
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
