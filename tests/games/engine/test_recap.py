from games.engine.moves import Call, Claim, Resign, Roll, TimeOut
from games.engine.play import begin, play
from games.engine.ranks import Rank
from games.engine.recap import Recap, Tally
from games.engine.rules import HouseRules


def recap_of(rolls, *moves, seats=2, **rules):
    """A claim is written as its rank, and a move out of turn as (seat, move)."""
    dice = [Rank.parse(roll) for roll in rolls.split()].__getitem__
    outcome = begin(HouseRules(**rules), seats, 0, dice)
    events = list(outcome.events)
    for each in moves:
        seat, move = each if isinstance(each, tuple) else (outcome.state.mover, each)
        outcome = play(outcome.state, seat, Claim(Rank.parse(move)) if isinstance(move, str) else move, dice)
        events += outcome.events
    return Recap.of(HouseRules(**rules), seats, events)


def test_each_roll_has_its_claim_and_its_fate():
    recap = recap_of("3-1 4-2 6-6 5-4", "6-5", Roll(), "1-1", Call(), "4-1", Call(), "5-4", Resign(), strikes=3)
    through, caught, doubted, cut_short = recap.throws
    assert (through.got_through, through.believer, through.was_forced, through.stretch) == (True, 1, False, 13)
    assert (caught.was_caught, caught.caller, caught.was_forced) == (True, 0, True)
    assert (doubted.was_wrongly_called, doubted.round) == (True, 2)
    assert (cut_short.believer, cut_short.caller) == (None, None)
    assert (recap.boldest_lie, recap.worst_call) == (through, doubted)
    assert recap.tally(0) == Tally(claims=3, bluffs=1, bluffs_through=1, bluffs_caught=0, right_calls=1, wrong_calls=0)
    assert recap.tally(1) == Tally(claims=1, bluffs=1, bluffs_through=0, bluffs_caught=1, right_calls=0, wrong_calls=1)
    assert [[seat.strikes for seat in each.standings] for each in recap.rounds] == [[0, 1], [0, 2], [0, 2]]


def test_the_worst_call_doubted_the_likeliest_claim():
    recap = recap_of("6-6 3-2 2-1", "6-6", Call(), "3-2", Call(), "2-1", Call(), strikes=3)
    assert (recap.worst_call.round, recap.ways_to_be_true(recap.worst_call)) == (2, 34)
    assert recap.boldest_lie is None


def test_a_modest_claim_is_a_bluff_only_under_exact():
    assert not recap_of("6-6", "4-1", Call(), strikes=1).bluffs
    assert recap_of("6-6", "4-1", Call(), strikes=1, exact=True).boldest_lie.was_caught


def test_a_bluff_in_a_void_round_did_not_get_through():
    recap = recap_of("3-1", "6-6", TimeOut(), strikes=1)
    assert (recap.tally(0).bluffs, recap.tally(0).bluffs_through, recap.tally(0).bluffs_caught) == (1, 0, 0)


def test_a_claim_keeps_its_roll_when_someone_else_leaves_in_between():
    recap = recap_of("3-1", (2, Resign()), "6-6", Call(), seats=3, strikes=1)
    assert recap.throws[0].was_caught
    assert recap.finishing_order == [1, 0, 2]
