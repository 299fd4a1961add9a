import re
from datetime import timedelta
from random import Random

import pytest
from django.contrib.sessions.models import Session
from django.test import Client

from games.bots.levels import Level
from games.engine.moves import Call, Claim, Roll
from games.engine.ranks import Rank
from games.practice import playing, tasks
from games.practice.models import BOT, YOU, PracticeGame
from games.services import randomness
from notifications import timeline
from notifications.models import Allowance


def test_looking_stores_nothing(visitor):
    assert all(f"Play {bot}" in visitor.words for bot in ("Pip", "Tally", "Sphinx"))
    assert not any(model.objects.exists() for model in (PracticeGame, Session, Allowance))


def test_the_landing_page_starts_a_game_and_then_resumes_it(visitor, script):
    assert 'name="do" value="play"' in visitor.client.get("/").text
    assert "You open" in visitor.client.post("/practice/", {"do": "play"}, follow=True).text
    visitor.press("next")
    visitor.client.post("/practice/", {"do": "play"})
    assert "You peek: 5-3" in visitor.words


def test_the_landing_page_keeps_a_finished_game_until_its_review_has_been_seen(visitor, script):
    script.rolls, script.bot_moves = ["6-5"], [Call()] * 5
    visitor.press("start", level="easy")
    for _ in range(5):
        visitor.press("next")
        visitor.press("claim", rank="6-5")
    assert "See how you played" in visitor.client.post("/practice/", {"do": "play"}, follow=True).text
    assert "You win!" in visitor.press("next").text
    assert "You open" in visitor.client.post("/practice/", {"do": "play"}, follow=True).text


@pytest.mark.parametrize("opener", [YOU, BOT])
def test_a_newcomer_is_told_the_ranks_and_the_strikes_whoever_opens(visitor, script, opener):
    script.first, script.bot_moves = opener, [Claim(Rank(5, 3))]
    visitor.press("start", level="easy")
    assert "3-1 up to 6-5, then doubles, then 2-1" in visitor.words
    assert "5 strikes lose the game" in visitor.words


@pytest.mark.parametrize("headers", [{}, {"HX-Request": "true"}])
def test_every_post_redirects_and_each_answer_carries_a_new_token(visitor, script, headers):
    tokens = set()
    for do, fields in [("start", {"level": "easy"}), ("coach", {"coach": "on"}), ("dance", {})]:
        answer = visitor.client.post("/practice/", {"do": do} | fields, headers=headers, follow=True)
        assert [status for _, status in answer.redirect_chain] == [302]
        assert ("<html" in answer.text) == (not headers)
        tokens.add(re.search(r'name="csrfmiddlewaretoken" value="(\w+)', answer.text)[1])
    assert len(tokens) == 3


def test_a_round_from_the_shake_to_the_reveal(visitor, script):
    script.rolls, script.bot_moves = ["5-3", "4-1", "6-6"], [Roll(), Claim(Rank(6, 2))]
    visitor.press("start", level="steady")
    assert "Dice showing 5 and 3" not in visitor.page
    visitor.press("next")
    visitor.press("claim", rank="5-4")
    assert "Tally claims 6-2 Tally let your 5-4 pass" in visitor.words
    visitor.press("call")
    assert "Tally had 4-1: a bluff. Strike 1 for Tally." in visitor.words
    visitor.press("next")
    assert "Round 2 You peek: 6-6" in visitor.words


@pytest.mark.parametrize("coach", ["on", "off"])
def test_nothing_that_the_browser_gets_depends_on_the_bots_uncalled_dice(visitor, script, coach):
    def seen_with(hidden):
        script.first, script.rolls = BOT, [hidden, "4-2"]
        script.bot_moves = [Claim(Rank(5, 4)), Call()]
        visitor.press("start", level="perfect")
        steps = [("coach", {"coach": coach}), ("roll", {}), ("claim", {"rank": "6-1"})]
        seen = []
        for do, fields in steps:
            form = {"do": do, "at": visitor.position} | fields
            part = visitor.client.post("/practice/", form, headers={"HX-Request": "true"}, follow=True)
            seen += [part.text, visitor.page]
        assert "Sphinx calls your 6-1" in visitor.words
        assert PracticeGame.objects.get().seed not in "".join(seen)
        return [re.sub(r'(name="csrfmiddlewaretoken" value="\w+|name="at" value="\d+)', "", page) for page in seen]

    assert seen_with("3-1") == seen_with("6-6")
    assert set(visitor.client.cookies) == {"csrftoken", "sessionid"}
    assert dict(visitor.client.session) == {"practice": PracticeGame.objects.get().pk}


def test_a_stale_tab_plays_nothing(visitor, script):
    script.bot_moves = [Roll(), Claim(Rank(6, 1))]
    visitor.press("start", level="easy")
    for do, fields in [("next", {}), ("claim", {"rank": "5-3"}), ("roll", {}), ("start", {"level": "easy"})]:
        form = {"do": do, "at": visitor.position} | fields
        assert visitor.client.post("/practice/", form).status_code == 302
        after_one = list(PracticeGame.objects.values())
        stale = visitor.client.post("/practice/", form | {"csrfmiddlewaretoken": "other tab"}, follow=True)
        assert "nothing was played" in stale.text
        assert list(PracticeGame.objects.values()) == after_one


@pytest.mark.parametrize(
    ("do", "fields", "reason"),
    [
        ("claim", {"rank": "3-2"}, "must beat the last"),
        ("claim", {"rank": "6-1"}, "must beat the last"),
        ("claim", {"rank": "7-7"}, "Choose a rank"),
        ("call", {}, "not open to you"),
        ("start", {"level": "genius"}, "could not read"),
        ("dance", {}, "could not read"),
    ],
)
def test_a_bad_move_is_explained_and_changes_nothing(visitor, script, do, fields, reason):
    script.first, script.bot_moves = BOT, [Claim(Rank(6, 1))]
    visitor.press("start", level="easy")
    visitor.press("roll")
    before = visitor.position
    assert reason in visitor.press(do, **fields).text
    assert visitor.position == before


def test_another_browser_cannot_move_in_the_game(visitor, script):
    visitor.press("start", level="easy")
    answer = Client().post("/practice/", {"do": "next", "at": visitor.position}, follow=True)
    assert "no game for this browser" in answer.text
    assert "You open" in visitor.words


def test_one_client_can_start_only_so_many_games(visitor, script, monkeypatch):
    monkeypatch.setattr(playing, "STARTS_PER_HOUR", 2)
    refusal = "a lot of games"
    assert [refusal in visitor.press("start", level="easy").text for _ in range(3)] == [False, False, True]
    assert "You peek" in visitor.press("next").text
    assert refusal in Client().post("/practice/", {"do": "play"}, follow=True).text
    assert "You open" in Client(REMOTE_ADDR="192.0.2.7").post("/practice/", {"do": "play"}, follow=True).text


def test_an_idle_game_is_tidied_away(visitor, script):
    visitor.press("start", level="easy")
    tasks.tidy()
    assert "You open" in visitor.words
    PracticeGame.objects.update(played_at=timeline.now() - timedelta(days=8))
    tasks.tidy()
    assert "Pick someone to lie to" in visitor.words


@pytest.mark.parametrize("level", Level)
def test_each_bot_plays_a_coached_game_to_its_end(visitor, monkeypatch, level):
    draws = Random(level.value)
    monkeypatch.setattr(randomness, "source", draws)
    monkeypatch.setattr(randomness, "new_seed", lambda: level.value)
    visitor.press("start", level=level)
    visitor.press("coach", coach="on")
    while "Rematch" not in (page := visitor.page):
        do = draws.choice(re.findall(r'value="(next|roll|call|claim)"', page))
        rank = draws.choice(re.findall(r'value="(\d-\d)" required(?: checked)?>', page) or [""])
        assert 'role="alert">' not in visitor.press(do, rank=rank).text
    assert max(seat.strikes for seat in PracticeGame.objects.get().state.seats) == 5
