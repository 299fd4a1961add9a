from games.engine.moves import Call, Claim
from games.engine.ranks import Rank
from games.practice.models import BOT, PracticeGame


def test_the_coach_speaks_only_when_switched_on(visitor, script):
    script.first, script.bot_moves = BOT, [Claim(Rank(6, 2))]
    visitor.press("start", level="perfect")
    assert "of 36" not in visitor.words
    visitor.press("coach", coach="on")
    assert "14 of 36 rolls (39%) beat 6-2." in visitor.words
    assert "Rolling 64% of the time. Calling 36% of the time." in visitor.words
    visitor.press("coach", coach="off")
    assert "of 36" not in visitor.words


def test_the_coach_says_what_a_choice_cost(visitor, script):
    script.first, script.rolls, script.bot_moves = BOT, ["3-1"], [Claim(Rank(3, 1))]
    visitor.press("start", level="easy")
    visitor.press("coach", coach="on")
    visitor.press("call")
    assert "Your last choice, calling, cut your chance in that round from 65% to 0%. Better: rolling." in visitor.words


def test_a_lost_game_names_its_three_costliest_decisions(visitor, script):
    script.first, script.rolls, script.bot_moves = BOT, ["3-1"], [Claim(Rank(3, 1))] * 6
    visitor.press("start", level="easy")
    for _ in range(5):
        visitor.press("call")
        visitor.press("next")
    assert "Pip wins" in visitor.words
    assert visitor.words.count("Calling on 3-1 Better: rolling.") == 3
    assert "An even start50 Your choices−" in visitor.words


def test_a_win_with_no_mistake_was_all_luck_and_a_rematch_keeps_the_coach(visitor, script):
    script.rolls, script.bot_moves = ["6-5"], [Call()] * 5
    visitor.press("start", level="steady")
    visitor.press("coach", coach="on")
    for _ in range(5):
        visitor.press("next")
        visitor.press("claim", rank="6-5")
    assert "You win" not in visitor.words  # The last reveal comes first.
    visitor.press("next")
    assert "You win!" in visitor.words
    assert "100% of what moved your chances" in visitor.words
    assert "Your choices0 Luck: the dice, and Tally's choices+50 A win100" in visitor.words
    visitor.press("start", level="steady")
    assert "Round 1 You open" in visitor.words
    assert PracticeGame.objects.get().coached
