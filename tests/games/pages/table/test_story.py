import json
import re
import subprocess
import sys
from io import BytesIO
from random import Random

import pytest
from PIL import Image

from games.engine.dice import SeededDice
from games.engine.moves import TimeOut
from games.models import Table
from games.services.tables import turns
from games.services.timing.restoring import resume_games
from tests.support.club import Game
from tests.support.serving import ROOT
from tests.support.table_events import happen, sit_down_late
from tests.support.table_visits import Visitor

HONEST_OPENER = SeededDice.opener
DOCUMENTED_CHECK = re.search(r"```python\n(.*?)```", (ROOT / "docs/website.md").read_text(), re.DOTALL)[1]


@pytest.fixture
def staged(club):
    ann, bo = club.phone("Ann"), club.phone("Bo")
    club.load_dice("3-1", "4-2", "6-6")
    game = club.game(ann, bo, options="2 strikes")
    for person, message in ((ann, "65"), (bo, "ROLL 11"), (ann, "CALL"), (ann, "41"), (bo, "CALL")):
        person.send(message)
    return game


@pytest.fixture
def honest(club, monkeypatch):
    monkeypatch.setattr(SeededDice, "opener", HONEST_OPENER)
    game = club.game(*map(club.phone, ("Ann", "Bo", "Cy")), options="2 strikes")
    game.play_out(one_message=True)
    return game


def run_documented_check(data, folder):
    (folder / "table.json").write_text(json.dumps(data))
    return subprocess.run([sys.executable, "-I", "-c", DOCUMENTED_CHECK], cwd=folder, capture_output=True, text=True)


def test_the_story_tells_every_roll_and_picks_the_best(staged):
    story = Visitor(staged)
    assert story.read("h1") == "Ann wins!"
    assert story.read(".rounds .throw") == "Ann Bluff, got through Bo Forced bluff, caught Ann Modest"
    drawn = [dice.attributes["aria-label"] for dice in story.find("#round-1 .dice")]
    assert drawn == ["Dice showing 3 and 1", "A claim of 6 and 5", "Dice showing 4 and 2", "A claim of 1 and 1"]
    assert "Ann, in round 1. That is 13 ranks of pure invention. Bo let it pass." in story.read(".honour")
    assert "Bo doubted Ann in round 2. Of the 36 ways that dice can fall, 32 would" in story.read(".honour")
    assert [line.attributes["d"] for line in story.find(".lane__line")] == [
        "M0 100H100",
        "M0 100H50.0V57H100.0V14H100.0",
    ]


def test_the_link_has_a_preview_that_can_be_fetched(staged):
    story = Visitor(staged)
    tags = {tag.attributes["property"]: tag.attributes["content"] for tag in story.find("meta[property]")}
    assert tags["og:title"] == "Ann wins!"
    assert tags["og:description"] == "2 bluffs in 2 rounds. The boldest: Ann had 3-1, said 6-5 and got away with it."
    picture = Image.open(BytesIO(story.client.get(tags["og:image"]).content))
    assert picture.size == (int(tags["og:image:width"]), int(tags["og:image:height"]))


def test_the_picture_leaves_out_a_name_that_it_has_no_letters_for(staged):
    def picture(name):
        staged.table.seats.filter(position=0).update(name=name)
        return Visitor(staged).get("preview.png").content

    assert picture("美咲") == picture("Женя")
    assert picture("Zoë") != picture("José")


@pytest.mark.slow
def test_the_documented_check_passes_a_real_game_and_fails_a_changed_one(honest, tmp_path):
    story = Visitor(honest)
    data = story.client.get(story.path[:-1] + ".json").json()
    printed = run_documented_check(data, tmp_path).stdout
    assert printed == f"{honest.state.rolls} rolls match the hash {honest.table.seed_hash}\n"
    assert story.find("pre")[0].text() == DOCUMENTED_CHECK
    roll = data["events"][1]
    roll["dice"] = "6-6" if roll["dice"] != "6-6" else "3-1"
    assert "AssertionError: wrong roll 0" in run_documented_check(data, tmp_path).stderr


def test_the_page_passes_honest_dice_and_compares_a_kept_hash(honest):
    story = Visitor(honest)
    assert "They check out" in story.read(".dice-check")
    assert "That is the hash" in story.get(f"?hash=+{honest.table.seed_hash.upper()}").text
    assert "That is not the hash" in story.get(f"?hash={'0' * 64}").text


@pytest.mark.parametrize("restores_in_lobby", [0, 1])
@pytest.mark.slow
def test_both_checks_follow_a_game_across_restores(club, monkeypatch, tmp_path, restores_in_lobby):
    monkeypatch.setattr(SeededDice, "opener", HONEST_OPENER)
    people = [club.phone(name) for name in ("Ann", "Bo", "Cy")]
    game = club.lobby(*people)
    first_hash = game.table.seed_hash
    for _ in range(restores_in_lobby):
        resume_games()
    people[0].send("BEGIN")
    for restores in (1, 2):  # The first of two in a row gives no roll at all.
        for turn in range(3):
            game.take_turn(Random(turn))
        for _ in range(restores):
            resume_games()
    game.play_out(one_message=True)

    story = Visitor(game)
    data = story.client.get(story.path[:-1] + ".json").json()
    later = data["dice"]["later_seeds"]
    hashes = [first_hash, *(each["seed_hash"] for each in later)]
    assert len(set(hashes)) == 4 + restores_in_lobby
    assert re.findall(r"\w{64}", run_documented_check(data, tmp_path).stdout) == hashes
    assert "They check out" in story.read(".dice-check")
    assert all(each["seed"] in story.read(".dice-check") for each in later)
    assert all("That is the hash" in story.get(f"?hash={each}").text for each in hashes)

    later[-1]["seed"] = "another"
    assert "wrong seed" in run_documented_check(data, tmp_path).stderr
    later.pop()
    assert "wrong roll" in run_documented_check(data, tmp_path).stderr
    Table.objects.update(later_seeds=game.table.later_seeds[:-1])
    assert "The check failed" in story.read(".dice-check")


@pytest.mark.slow
def test_both_checks_follow_late_arrivals_and_a_roll_off(club, monkeypatch, tmp_path):
    monkeypatch.setattr(SeededDice, "opener", HONEST_OPENER)
    game = club.game(club.phone("Ann"), club.phone("Bo"), club.phone("Cy"))
    sit_down_late(game, club.phone("Di"))
    happen(game, lambda sitting, letters: turns.move(sitting, sitting.mover, TimeOut(), letters))  # Di sits in.
    sit_down_late(game, club.phone("Ed"))
    happen(game, turns.close)
    assert game.table.dice.opener(5) != game.table.dice.opener(3)

    story = Visitor(game)
    data = story.client.get(story.path[:-1] + ".json").json()
    assert [player["waiting"] for player in data["players"]] == [False] * 4 + [True]
    assert run_documented_check(data, tmp_path).stdout.startswith(f"{game.state.rolls} rolls match")
    assert f"{game.state.rolls} of {game.state.rolls} match" in story.read(".dice-check")
    assert "luckier in the roll-off" in story.read(".lede")
    roll = data["events"][-2]
    assert roll["kind"] == "rolled_off"
    roll["dice"] = "6-6" if roll["dice"] != "6-6" else "3-1"
    assert f"wrong roll {game.state.rolls - 1}" in run_documented_check(data, tmp_path).stderr


def test_the_page_fails_a_loaded_roll_off(club, monkeypatch):
    monkeypatch.setattr(SeededDice, "opener", HONEST_OPENER)
    game = club.game(club.phone("Ann"), club.phone("Bo"))
    club.load_dice("2-1", "3-1")
    happen(game, turns.close)
    assert "The check failed" in Visitor(game).read(".dice-check")


def test_a_late_arrivals_lane_starts_where_they_sat_in(club):
    ann, bo = club.phone("Ann"), club.phone("Bo")
    club.load_dice("3-1")
    game = club.game(ann, bo, options="2 strikes")
    sit_down_late(game, club.phone("Cy"))
    ann.send("65")
    bo.send("CALL")
    happen(game, turns.close)
    assert Visitor(game).find(".lane__line")[-1].attributes["d"] == "M50.0 100H50.0V57H100"


def test_the_page_fails_loaded_dice(staged):
    assert "The check failed" in Visitor(staged).read(".dice-check")


def test_a_lapsed_practice_game_has_a_story_with_no_winner(club):
    club.phone("Ann").arrive().send("PRACTICE")
    club.wait(days=15)
    story = Visitor(Game(club, Table.objects.get().pk))
    assert story.read("h1") == "Left unfinished"
    assert story.get("preview.png").status_code == 200


def test_a_rematch_is_one_press_from_the_story(club):
    ann, bo = club.phone("Ann"), club.phone("Bo")
    game = club.game(ann, bo)
    ann.send("RESIGN")
    first, second = (Visitor(game, person).do("rematch") for person in (ann, bo))
    again = game.table.rematch
    assert first.redirect_chain == second.redirect_chain == [(f"/t/{again.slug}/", 302)]
    assert again.is_playing
    assert Visitor(game).find("button[value=rematch]") == []
