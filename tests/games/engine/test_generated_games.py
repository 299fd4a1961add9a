import json
from itertools import pairwise

from hypothesis import given, settings
from hypothesis import strategies as st

from games.engine.dice import SeededDice
from games.engine.events import (
    Abandoned,
    Arrived,
    Called,
    Closed,
    LastRound,
    Margin,
    Opened,
    Rolled,
    RolledOff,
    SatIn,
    Won,
)
from games.engine.moves import Call, Claim, Refusal, Resign, Roll, TimeOut
from games.engine.play import abandon, admit, begin, close, last_round, play
from games.engine.ranks import RANKS
from games.engine.recap import Recap
from games.engine.records import dump_event, dump_state, load_event, load_state
from games.engine.rules import HouseRules
from games.engine.state import replay, seats_at_start

seeded = settings(derandomize=True, max_examples=40, deadline=None, database=None)
house_rules = st.builds(HouseRules, st.integers(1, 10), st.booleans(), st.booleans(), st.booleans())
more_seeded = settings(seeded, max_examples=120)
MOST_ATTEMPTS = 50_000


@st.composite
def games(draw, *, eventful=False):
    """Every outcome of a game in which any seat tries any move, legal or not.

    An eventful one is also joined late, and closed or abandoned at any moment.
    """
    rules, seats, chance = draw(house_rules), draw(st.integers(2, 20)), draw(st.randoms(use_true_random=True))
    dice, patience = SeededDice(str(chance.random()), "seating"), draw(st.sampled_from([3, 15, 100]))
    outcomes = [begin(rules, seats, dice.opener(seats), dice)]
    for _ in range(MOST_ATTEMPTS):
        state = outcomes[-1].state
        if state.is_over:
            break
        if eventful and state.takes_arrivals and chance.random() < 0.08:
            outcomes.append(admit(state))
            continue
        if eventful and chance.random() < 1 / patience:
            outcomes += chance.choices([last_round(state), close(state, dice), abandon(state)], weights=[6, 3, 1])
            continue
        moves = [Roll(), Roll(chance.choice(RANKS)), Claim(chance.choice(RANKS)), Call(), TimeOut(), Resign()]
        move = chance.choices(moves, weights=[30, 10, 40, 20, 3, 1])[0]
        outcome = play(state, chance.choice([state.mover] * 4 + [chance.randrange(len(state.seats))]), move, dice)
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
@given(games() | games(eventful=True))
def test_stored_events_rebuild_the_stored_state(outcomes):
    for played in (outcomes, outcomes[: len(outcomes) // 2 + 1]):
        state = played[-1].state
        stored = json.dumps([dump_state(state), [dump_event(event) for event in events_of(played)]])
        stored_state, stored_events = json.loads(stored)
        events = list(map(load_event, stored_events))
        assert events == events_of(played)
        assert (
            replay(state.rules, seats_at_start(len(state.seats), events), events) == load_state(stored_state) == state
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


@more_seeded
@given(games(eventful=True))
def test_an_eventful_game_ends_once_with_one_winner_or_none(outcomes):
    final, events = outcomes[-1].state, events_of(outcomes)
    ending = Abandoned() if final.winner is None else Won(final.winner)
    assert [event for event in events if isinstance(event, Won | Abandoned)] == [ending] == events[-1:]
    assert final.abandoned or final.winner in final.still_in
    assert all(play(final, seat, Resign(), None) is Refusal.GAME_OVER for seat in range(len(final.seats)))
    assert last_round(final).events == close(final, None).events == abandon(final).events == ()
    if LastRound() in events:
        assert not any(isinstance(event, Opened | SatIn) for event in events[events.index(LastRound()) :])


@more_seeded
@given(games(eventful=True))
def test_a_closed_game_goes_to_the_fewest_strikes_then_the_most_calls_then_the_dice(outcomes):
    final, events = outcomes[-1].state, events_of(outcomes)
    calls = [event for event in events if isinstance(event, Called)]
    won = [sum(seat in {call.seat, call.claimant} - {call.loser} for call in calls) for seat in range(len(final.seats))]
    assert [seat.calls_won for seat in final.seats] == won
    if final.abandoned or len(final.still_in) == 1:
        return
    fewest = min(final.seats[seat].strikes for seat in final.still_in)
    on_strikes = [seat for seat in final.still_in if final.seats[seat].strikes == fewest]
    leaders = [seat for seat in on_strikes if won[seat] == max(won[other] for other in on_strikes)]
    assert final.winner in leaders
    assert Closed(Margin.DICE if leaders[1:] else Margin.CALLS if on_strikes[1:] else Margin.STRIKES) in events
    roll_off = [event for event in events if isinstance(event, RolledOff)]
    while len(leaders) > 1:
        lap, roll_off = roll_off[: len(leaders)], roll_off[len(leaders) :]
        assert [roll.seat for roll in lap] == leaders
        leaders = [roll.seat for roll in lap if roll.dice == max(each.dice for each in lap)]
    assert (leaders, roll_off) == ([final.winner], [])


@more_seeded
@given(games(eventful=True))
def test_an_arrival_waits_for_the_next_round_and_then_has_the_worst_placed_players_strikes(outcomes):
    waiting = set()
    for outcome in outcomes:
        state, newcomers = outcome.state, {event.seat for event in outcome.events if isinstance(event, SatIn)}
        waiting |= {event.seat for event in outcome.events if isinstance(event, Arrived)}
        if any(isinstance(event, Opened) for event in outcome.events):
            assert newcomers == {seat for seat in waiting if not state.seats[seat].out}
            worst = max(state.seats[seat].strikes for seat in set(state.still_in) - newcomers)
            assert all(state.seats[seat].strikes == worst < state.rules.strikes for seat in newcomers)
            waiting -= newcomers
        assert not waiting & {*state.still_in, state.mover, state.winner}


@more_seeded
@given(games(eventful=True))
def test_a_recap_has_every_roll_and_places_everyone_who_played(outcomes):
    final, events = outcomes[-1].state, events_of(outcomes)
    recap = Recap.of(final.rules, len(final.seats), events)
    assert recap.starters == len(outcomes[0].state.seats)
    assert len(recap.rounds) == sum(isinstance(event, Opened) for event in events)
    assert [roll.dice for roll in recap.rolls] == [each.dice for each in events if isinstance(each, Rolled | RolledOff)]
    assert sorted(recap.places) == [seat for seat, score in enumerate(final.seats) if not score.waiting]
    assert sorted(recap.finishing_order[: len(final.still_in)]) == final.still_in
    assert final.abandoned or [seat for seat, place in recap.places.items() if place == 1] == [final.winner]
