import json
from itertools import pairwise

from hypothesis import given, settings
from hypothesis import strategies as st

from games.engine.dice import SeededDice
from games.engine.events import Called, Won
from games.engine.moves import Call, Claim, Refusal, Resign, Roll, TimeOut
from games.engine.play import begin, play
from games.engine.ranks import RANKS
from games.engine.records import dump_event, dump_state, load_event, load_state
from games.engine.rules import HouseRules
from games.engine.state import replay

seeded = settings(derandomize=True, max_examples=40, deadline=None, database=None)
house_rules = st.builds(HouseRules, st.integers(1, 10), st.booleans(), st.booleans(), st.booleans())
MOST_ATTEMPTS = 50_000


@st.composite
def games(draw):
    """Every outcome of a game in which any seat tries any move, legal or not."""
    rules, seats, chance = draw(house_rules), draw(st.integers(2, 20)), draw(st.randoms(use_true_random=True))
    dice = SeededDice(str(chance.random()), "seating")
    outcomes = [begin(rules, seats, dice.opener(seats), dice)]
    for _ in range(MOST_ATTEMPTS):
        state = outcomes[-1].state
        if state.winner is not None:
            break
        moves = [Roll(), Roll(chance.choice(RANKS)), Claim(chance.choice(RANKS)), Call(), TimeOut(), Resign()]
        move = chance.choices(moves, weights=[30, 10, 40, 20, 3, 1])[0]
        outcome = play(state, chance.choice([state.mover] * 4 + [chance.randrange(seats)]), move, dice)
        if not isinstance(outcome, Refusal):
            outcomes.append(outcome)
    return outcomes


def events_of(outcomes):
    return [event for outcome in outcomes for event in outcome.events]


@seeded
@given(games())
def test_a_game_ends_with_one_winner(outcomes):
    final = outcomes[-1].state
    assert final.still_in == [final.winner]
    assert [event for event in events_of(outcomes) if isinstance(event, Won)] == [Won(final.winner)]
    assert final.seats[final.winner].strikes < final.rules.strikes


@seeded
@given(games())
def test_stored_events_rebuild_the_stored_state(outcomes):
    for played in (outcomes, outcomes[: len(outcomes) // 2 + 1]):
        state = played[-1].state
        stored = json.dumps([dump_state(state), [dump_event(event) for event in events_of(played)]])
        stored_state, stored_events = json.loads(stored)
        assert (
            replay(state.rules, len(state.seats), map(load_event, stored_events)) == load_state(stored_state) == state
        )


@seeded
@given(games())
def test_the_mover_is_always_in_and_a_call_costs_one_strike(outcomes):
    for before, after in pairwise(outcomes):
        assert before.state.mover in before.state.still_in
        if isinstance(after.events[0], Called):
            assert (
                sum(seat.strikes for seat in after.state.seats) == sum(seat.strikes for seat in before.state.seats) + 1
            )
