import re

from games.engine.moves import Call, Claim
from games.engine.ranks import Rank
from games.practice.models import BOT, PracticeGame


def test_the_coach_speaks_only_when_switched_on(visitor, script):
    script.first, script.bot_moves = BOT, [Claim(Rank(6, 2))]
    visitor.press("start", level="perfect")
    assert "of 36" not in visitor.words
    visitor.press("coach", coach="on")
    assert "14 of 36 rolls (39%) beat 6-2." in visitor.words
    assert "Best move: roll." in visitor.words
    assert "Second opinion: perfect play is to call 36% of the time." in visitor.words
    visitor.press("coach", coach="off")
    assert "of 36" not in visitor.words


def test_the_coach_says_what_a_choice_cost(visitor, script):
    script.first, script.rolls, script.bot_moves = BOT, ["3-1"], [Claim(Rank(3, 1))]
    visitor.press("start", level="easy")
    visitor.press("coach", coach="on")
    visitor.press("call")
    assert re.search(r"calling, cut your chance in that round from \d\d% to \d\d?%. Better: rolling.", visitor.words)


def test_rolling_over_a_claim_that_pip_never_fakes_is_advised_and_not_marked_down(visitor, script):
    script.first, script.rolls, script.bot_moves = BOT, ["6-6", "4-1"], [Claim(Rank(6, 6))]
    visitor.press("start", level="easy")
    visitor.press("coach", coach="on")
    assert "Best move: roll. From Pip, that claim is true 100% of the time." in visitor.words
    visitor.press("roll")
    assert "Your last choice, rolling, was as good as any against Pip." in visitor.words


def test_a_forced_bluff_is_priced_by_how_often_this_bot_calls_it(visitor, script):
    script.first, script.rolls, script.bot_moves = BOT, ["6-3", "4-1"], [Claim(Rank(6, 3))]
    visitor.press("start", level="easy")
    visitor.press("coach", coach="on")
    visitor.press("roll")
    assert "Best move: claim 6-5. It is a bluff, and Pip calls it 10% of the time." in visitor.words
    wins = {rank: int(chance) for rank, chance in re.findall(r"(\d-\d) wins (\d+)%", visitor.words)}
    assert wins["6-5"] > wins["6-4"] > 50 > wins["1-1"] > 0


def test_no_figure_is_credited_to_a_perfect_player_for_a_claim_that_one_never_makes(visitor, script):
    script.first, script.bot_moves = BOT, [Claim(Rank(4, 1))]
    visitor.press("start", level="easy")
    visitor.press("coach", coach="on")
    assert "Second opinion: a perfect player would never make that claim here." in visitor.words


def test_a_lost_game_names_its_three_costliest_decisions(visitor, script):
    script.first, script.rolls, script.bot_moves = BOT, ["3-1"], [Claim(Rank(3, 1))] * 6
    visitor.press("start", level="easy")
    for _ in range(5):
        visitor.press("call")
        visitor.press("next")
    assert "Pip wins" in visitor.words
    assert visitor.words.count("Calling on 3-1 Better: rolling.") == 3
    assert "Your chance with the best play91 Your choices−" in visitor.words


def test_a_win_with_no_mistake_was_all_luck_and_a_rematch_keeps_the_coach(visitor, script):
    script.rolls, script.bot_moves = ["6-5"], [Call()] * 5
    visitor.press("start", level="perfect")
    visitor.press("coach", coach="on")
    for _ in range(5):
        visitor.press("next")
        visitor.press("claim", rank="6-5")
    assert "You win" not in visitor.words  # The last reveal comes first.
    visitor.press("next")
    assert "You win!" in visitor.words
    assert "100% of the result was luck" in visitor.words
    assert "Your choices0 Luck: the dice, and Sphinx's choices+50 A win100" in visitor.words
    visitor.press("start", level="steady")
    assert "Round 1 You open" in visitor.words
    assert PracticeGame.objects.get().coached
