"""Where pauses, closing times, late arrivals, reclaimed seats and opt-outs meet."""

from datetime import timedelta
from random import Random

import pytest

from games.accounts.deleting import delete_account
from games.engine.state import Step, replay, seats_at_start
from games.models import Timer, Watcher
from notifications import timeline

NAMES = ("Ann", "Bo", "Cy", "Di", "Ed")


@pytest.fixture
def people(club):
    return [club.phone(name).arrive() for name in NAMES]


def holder(game, name):
    return game.table.seats.get(name=name).player


def test_a_seat_whose_player_has_come_back_is_not_given_away_at_once(club, people):
    ann, bo, cy, di, _ = people
    game = club.game(ann, bo, cy, options="1h")
    ann.send("53")
    club.wait(minutes=61)
    ann.send("KICK Bo")
    bo.send("BACK")
    di.send("RECLAIM KRTZM Bo")
    ann.send("ADMIT Bo")
    assert holder(game, "Bo") == bo.player


def test_an_outage_does_not_use_up_the_time_to_object(club, people):
    ann, bo, cy, di, _ = people
    game = club.game(ann, bo, cy, options="48h")
    ann.send("53")
    di.send("RECLAIM KRTZM Bo")
    ann.send("ADMIT Bo")
    club.go_down(hours=27)
    club.sweep()
    assert holder(game, "Bo") == bo.player
    club.wait(hours=26)
    assert holder(game, "Bo") == di.player


def test_someone_who_gets_a_seat_back_stops_asking_for_a_new_one(club, people):
    ann, bo, cy, di, _ = people
    game = club.game(ann, bo, cy, options="48h")
    di.send("JOIN KRTZM")
    di.send("RECLAIM KRTZM Bo")
    ann.send("ADMIT Bo")
    club.wait(hours=26)
    assert holder(game, "Bo") == di.player
    assert not Watcher.objects.exists()


def test_a_deleted_askers_request_does_not_take_the_answer_to_a_latecomer(club, people):
    ann, bo, cy, di, ed = people
    club.game(ann, bo, cy)
    di.send("RECLAIM KRTZM Ann")
    delete_account(di.player)
    ed.send("JOIN KRTZM")
    ann.send("REFUSE")
    assert Watcher.objects.get().request == "refused"


def test_an_ok_after_two_proposals_to_finish_ends_neither_game(club, people):
    ann, bo, cy, *_ = people
    games = club.game(ann, bo), club.game(cy, bo)
    ann.send("FINISH")
    cy.send("FINISH")
    assert f"{games[0].table.code} FINISH?" in bo.send("OK")
    assert all(game.table.is_playing for game in games)


def test_an_ok_after_two_requests_for_a_seat_is_asked_about(club, people):
    ann, bo, cy, di, ed = people
    game = club.game(ann, bo, cy)
    di.send("JOIN KRTZM")
    ed.send("JOIN KRTZM")
    assert "Was that about Di" in ann.send("OK")
    assert game.table.seats.count() == 3


def test_a_closing_notice_that_fell_in_a_pause_comes_when_play_resumes(club, people):
    ann, bo, *_ = people
    game = club.game(ann, bo, options="ends 4 days 5 minutes")
    Timer.objects.update(due_at=timeline.now() + timedelta(hours=1))
    type(game.table).objects.update(ends_at=timeline.now() + timedelta(hours=25))
    ann.send("PAUSE")
    club.wait(hours=2)
    ann.send("RESUME")
    club.wait(minutes=1)
    assert any("Closing time is" in message.text for message in bo.inbox)


def test_a_host_who_opts_out_passes_the_table_on(club, people):
    ann, bo, cy, *_ = people
    game = club.game(ann, bo, cy)
    ann.send("STOP")
    club.wait(minutes=61)
    assert game.table.host == bo.player


@pytest.mark.parametrize("seed", range(3))
def test_any_mix_of_commands_leaves_a_game_that_replays_and_ends(club, people, seed):
    choices, game = Random(seed), club.game(*people[:3], options="ends 3 days")
    for _ in range(40):
        if not game.table.is_playing:
            break
        name, state = choices.choice(NAMES), game.state
        hosting = ["PAUSE", "RESUME", "FINISH", f"HOST {name}", f"KICK {name}", f"ADMIT {name}", "OK"]
        others = ["JOIN KRTZM", "WATCH KRTZM", f"RECLAIM KRTZM {name}", "NUDGE", "AWAY 2 days", "BACK", "STOP", "START"]
        match choices.randrange(4):
            case 0:
                club.wait(hours=choices.choice([1, 7]))
            case 1:
                people[state.mover].send(state.legal_claims[0].digits if state.step is Step.CLAIM else "CALL")
            case 2:
                people[0].send(choices.choice(hosting))
            case 3:
                choices.choice(people).send(choices.choice(others))
        history = game.table.history()
        assert replay(game.table.rules, seats_at_start(len(game.state.seats), history), history) == game.state
    club.wait(days=5)
    assert game.table.is_finished
