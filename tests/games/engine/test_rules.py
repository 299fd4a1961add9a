import pytest

from games.engine.events import Called, Claimed, Opened, Resigned, Rolled, TimedOut, WentOut, Won
from games.engine.moves import Call, Claim, Refusal, Resign, Roll, TimeOut
from games.engine.play import begin, play
from games.engine.ranks import MIA, RANKS, Rank
from games.engine.rules import HouseRules
from games.engine.view import View

rank = Rank.parse


class Game:
    """Seat 0 opens. Past the listed dice, every roll is 3-1."""

    def __init__(self, *dice, seats=3, **rules):
        self.dice = lambda number: rank(dice[number] if number < len(dice) else "3-1")
        self.state = begin(HouseRules(**rules), seats, 0, self.dice).state

    def play(self, *moves, seat=None):
        """A string is a claim. Returns the last move's events, or its refusal."""
        for move in moves:
            mover = self.state.mover if seat is None else seat
            outcome = play(self.state, mover, Claim(rank(move)) if isinstance(move, str) else move, self.dice)
            if isinstance(outcome, Refusal):
                return outcome
            self.state = outcome.state
        return list(outcome.events)

    @property
    def strikes(self):
        return [seat.strikes for seat in self.state.seats]


def test_the_order_of_the_ranks():
    order = "31 32 41 42 43 51 52 53 54 61 62 63 64 65 11 22 33 44 55 66 21"
    assert [each.digits for each in RANKS] == order.split()
    assert sum(each.ways for each in RANKS) == 36


@pytest.mark.parametrize("text", ["7-1", "1-2", "0-0"])
def test_what_two_dice_cannot_show_is_no_rank(text):
    with pytest.raises(ValueError, match="not two dice"):
        rank(text)


@pytest.mark.parametrize("seats", [1, 21])
def test_a_table_seats_two_to_twenty(seats):
    with pytest.raises(ValueError, match="2 to 20"):
        Game(seats=seats)


@pytest.mark.parametrize(
    ("dice", "rules", "strikes", "opener"),
    [
        ("5-2", {}, [1, 0, 0], 1),
        ("5-3", {}, [0, 1, 0], 2),
        ("1-1", {}, [0, 1, 0], 2),
        ("5-3", {"exact": True}, [0, 1, 0], 2),
        ("1-1", {"exact": True}, [1, 0, 0], 1),
    ],
)
def test_a_call_gives_one_strike_and_picks_the_opener(dice, rules, strikes, opener):
    game = Game(dice, **rules)
    game.play("5-3", Call())
    assert (game.strikes, game.state.mover, game.state.claim) == (strikes, opener, None)


@pytest.mark.parametrize(
    ("moves", "refusal"),
    [
        ([Call()], Refusal.NOTHING_TO_CALL),
        ([Roll()], Refusal.ALREADY_ROLLED),
        (["5-3", "5-4"], Refusal.NOT_ROLLED),
        (["5-3", Roll(), Call()], Refusal.CALL_AFTER_ROLL),
        (["5-3", Roll(), "5-2"], Refusal.CLAIM_TOO_LOW),
        (["5-3", Roll(), "5-3"], Refusal.CLAIM_TIES),
        (["5-3", Roll(rank("5-2"))], Refusal.CLAIM_TOO_LOW),
        (["2-1", Roll(), "6-6"], Refusal.CLAIM_TOO_LOW),
    ],
)
def test_refusals(moves, refusal):
    assert Game().play(*moves) is refusal


def test_only_the_mover_moves():
    assert Game().play("5-3", seat=1) is Refusal.OUT_OF_TURN


def test_ties_allow_an_equal_claim():
    assert Game(ties=True).play("5-3", Roll(), "5-3") == [Claimed(1, rank("5-3"))]


def test_mia_follows_mia_until_someone_calls():
    events = Game("3-1", "3-1", "2-1").play("2-1", Roll(), "2-1", Roll(), "2-1", Call())
    assert events[0] == Called(seat=0, claimant=2, claim=MIA, dice=MIA, loser=0, strikes=1)


@pytest.mark.parametrize(("dice", "claimed"), [("4-1", "5-4"), ("6-6", "6-6")])
def test_a_whole_turn_claims_the_higher(dice, claimed):
    assert Game("3-1", dice).play("3-2", Roll(rank("5-4"))) == [Rolled(1, rank(dice)), Claimed(1, rank(claimed))]


def test_the_last_strike_puts_a_player_out_and_play_skips_them():
    game = Game("5-3", strikes=1)
    assert game.play("5-3", Call())[1:3] == [WentOut(1), Opened(2)]
    assert game.play(Resign(), seat=1) is Refusal.ALREADY_OUT
    game.play("3-1", Roll(), "4-1")
    assert game.play(Call())[1:] == [WentOut(0), Won(2)]
    assert game.play(Resign(), seat=2) is Refusal.GAME_OVER


def test_a_timeout_is_a_strike_and_voids_the_round():
    game = Game()
    assert game.play("5-3", TimeOut())[:2] == [TimedOut(1, 1), Opened(2)]
    assert game.state.claim is None


def test_two_timeouts_in_a_row_put_a_player_out_even_after_rolling():
    assert Game(seats=2).play(TimeOut(), "3-1", Roll(), TimeOut()) == [TimedOut(0, 2), WentOut(0), Won(1)]


def test_a_turn_taken_between_timeouts_ends_the_run():
    game = Game(seats=2)
    game.play(TimeOut(), "3-1", Roll(), "3-2", Roll(), "4-1", TimeOut())
    assert game.state.still_in == [0, 1]


def test_under_autoplay_the_turn_is_owed_and_a_bots_move_does_not_end_the_run():
    game = Game(seats=2, autoplay=True)
    assert game.play(TimeOut()) == [TimedOut(0, 0)]
    assert (game.state.mover, game.state.overdue) == (0, True)
    assert game.play("3-1", Roll(), "3-2", TimeOut()) == [TimedOut(0, 0), WentOut(0), Won(1)]


@pytest.mark.parametrize(("leaver", "opener"), [(0, 1), (1, 2)])
def test_resigning_voids_the_round_of_its_mover_or_claimant(leaver, opener):
    game = Game(seats=4)
    game.play("5-3")
    assert game.play(Resign(), seat=leaver)[:2] == [Resigned(leaver), Opened(opener)]


def test_the_round_goes_on_when_a_bystander_resigns():
    game = Game(seats=4)
    game.play("5-3")
    assert game.play(Resign(), seat=2) == [Resigned(2)]
    game.play(Roll(), "5-4")
    assert game.state.mover == 3


def test_the_opponent_wins_when_the_other_of_two_resigns_out_of_turn():
    assert Game(seats=2).play(Resign(), seat=1) == [Resigned(1), Won(0)]


def test_only_the_roller_sees_the_cup():
    game = Game("5-3", "4-1")

    def seen():
        return [View.of(game.state, seat).dice for seat in (0, 1, 2, None)]

    game.play("6-1")
    assert seen() == [rank("5-3"), None, None, None]
    game.play(Roll())
    assert seen() == [None, rank("4-1"), None, None]
