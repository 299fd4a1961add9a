"""A player at more than one table: STATUS, bare moves, moves for several codes, and prompts that show the code."""

import pytest

from games.conversation.handlers import moves
from games.models import Table
from games.services.sitting import Sitting


@pytest.fixture
def ann(club):
    return club.phone("Ann")


@pytest.fixture
def bo(club):
    return club.phone("Bo")


def facing_claims(club, player, other, *claims, options=""):
    """A game for each claim, at which `other` has made it and `player` is to decide."""
    games = [club.game(other, player, options=options) for _ in claims]
    for game, claim in zip(games, claims, strict=True):
        other.send(f"{game.table.code} {claim}")
    return games


def claims_at(*games):
    return [game.state.claim and str(game.state.claim) for game in games]


def test_after_a_roll_the_claim_needs_no_code(club, ann, bo):
    games = facing_claims(club, ann, bo, 41, 42)
    assert "Reply BDFGH ROLL or BDFGH CALL" in ann.last
    assert "Reply KRTZM" not in ann.send("KRTZM ROLL")
    ann.send("62")
    assert claims_at(*games) == ["6-2", "4-2"]


@pytest.mark.parametrize("typed", ["CALL", "ROLL", "ROLL 62", "62"])
def test_a_bare_move_that_two_tables_or_none_could_take_plays_nothing(club, ann, bo, typed):
    games = facing_claims(club, ann, bo, 41, 42)
    before = [game.state for game in games]
    assert "nothing was played" in ann.send(typed).lower()
    assert [game.state for game in games] == before


@pytest.mark.parametrize(("rolled_last", "low_table"), [("KRTZM", "4-1"), ("BDFGH", "6-2")])
def test_a_claim_too_low_for_the_table_in_mind_does_not_land_elsewhere(club, ann, bo, rolled_last, low_table):
    games = facing_claims(club, ann, bo, 65, 41)
    for code in sorted(["KRTZM", "BDFGH"], key=rolled_last.__eq__):
        ann.send(f"{code} ROLL")
    ann.send("62")
    assert claims_at(*games) == ["6-5", low_table]


def test_the_only_taker_still_yields_to_a_turn_that_has_passed(club, ann, bo):
    club.game(ann, bo, options="1h")
    games = facing_claims(club, ann, bo, 41, 42)
    ann.send("BDFGH ROLL")
    club.wait(minutes=61)
    assert "KRTZM has passed" in ann.send("62")
    assert claims_at(*games) == ["4-1", "4-2"]


def test_a_prompt_shows_the_code_after_a_turn_was_cut_short_at_a_table_that_has_ended(club, ann, bo):
    club.game(ann, bo)
    bo.send("RESIGN")
    club.game(ann, bo)
    assert "Reply BDFGH " in ann.last


def test_a_prompt_that_interrupts_practice_shows_the_code(club, ann, bo):
    club.game(bo, ann)
    club.opener = 1
    ann.send("PRACTICE")
    bo.send("41")
    assert "Reply KRTZM ROLL or KRTZM CALL" in ann.last


def test_prompts_with_codes_fit_one_segment(club):
    people = club.phone("W" * 20), club.phone("M" * 20)
    games = [club.game(*people, options="7d") for _ in range(2)]
    for text in ("65", "ROLL", "21", "CALL", "66", "ROLL", "21"):
        for game in games:
            game.mover.send(f"{game.table.code} {text}")
        club.wait(hours=20)
    club.wait(days=15)
    prompts = [message for message in club.provider.sent if "Your turn" in message.text]
    assert sum("BDFGH CALL" in message.text for message in prompts) > 2
    assert {message.segments for message in prompts} == {1}


@pytest.mark.parametrize("channel", ["phone", "mailbox"])
def test_each_move_is_played_or_refused_by_itself(club, bo, channel):
    cy = getattr(club, channel)("Cy")
    games = facing_claims(club, cy, bo, 41, 42, 43)
    answer = cy.send("PLMNW ROLL 66, KRTZM 62\nBDFGH CALL and VXZQJ CALL")
    assert (claims_at(*games), sum(games[1].strikes)) == (["4-1", None, "6-6"], 1)
    for words in ("PLMNW: ", "KRTZM: No claim without a roll", "BDFGH: ", "Nothing was played at VXZQJ"):
        assert words in answer


def test_two_moves_for_one_table_play_neither(club, ann, bo):
    games = facing_claims(club, ann, bo, 41, 42)
    assert "KRTZM: That was more than one move" in ann.send("KRTZM CALL, BDFGH ROLL 66, KRTZM ROLL 66")
    assert claims_at(*games) == ["4-1", "6-6"]


def test_answers_name_their_tables_though_both_games_have_ended(club, ann, bo):
    games = facing_claims(club, ann, bo, 41, 42, options="1 strike")
    ann.send("KRTZM CALL, BDFGH CALL")
    assert all(game.table.is_finished for game in games)
    assert [message.text[:6] for message in ann.inbox[-2:]] == ["KRTZM:", "BDFGH:"]


def test_one_of_several_moves_plays_nothing_before_its_prompt(club, ann, bo):
    shown, unshown = *facing_claims(club, ann, bo, 41), club.game(bo, ann)
    bo.write("BDFGH 42")
    ann.write("KRTZM CALL, BDFGH CALL")
    club.traveller.shift(1)
    club.work()
    assert (sum(shown.strikes), sum(unshown.strikes)) == (1, 0)


def test_tables_are_locked_by_id_whatever_order_the_moves_are_in(club, ann, bo, monkeypatch):
    games, locked, lock = facing_claims(club, ann, bo, 41, 42), [], Sitting.lock
    monkeypatch.setattr(moves.Sitting, "lock", lambda table_id: locked.append(table_id) or lock(table_id))
    ann.send("BDFGH CALL, KRTZM CALL")
    assert list(dict.fromkeys(locked)) == [game.table_id for game in games]


def test_status_puts_the_most_urgent_first_and_shows_only_the_dice_in_hand(club, ann, bo):
    club.load_dice("6-6", "5-4", "5-3")
    club.lobby(bo, ann)
    club.game(bo, ann), club.game(ann, bo), club.game(ann, bo, options="1h")
    assert [line for line in ann.send("STATUS").splitlines() if line] == [
        "VXZQJ (Bo): your move by Mon 11am EST. No claim yet. You rolled 5-3.",
        "PLMNW (Bo): your move by Mon 10pm EST. No claim yet. You rolled 5-4.",
        "BDFGH (Bo): Bo to move by Mon 10pm EST. No claim yet.",
        "KRTZM (Bo): not begun.",
        "Reply VXZQJ 31 or higher.",
    ]


def test_status_shows_a_turn_whose_prompt_was_lost(club, ann, bo):
    game, _ = facing_claims(club, ann, bo, 41, 42)
    Table.objects.update(shown_at=None)
    ann.send("STATUS")
    ann.send("KRTZM CALL")
    assert sum(game.strikes) == 1


def test_a_reply_to_status_by_email_plays_the_turns_that_it_showed_and_no_later_one(club, bo):
    cy = club.mailbox("Cy")
    first, second = facing_claims(club, cy, bo, 41, 42)
    cy.send("STATUS")
    status = cy.inbox[-1]
    assert "nothing was played" in cy.send("CALL", replying_to=status)
    cy.send("BDFGH ROLL 65", replying_to=status)
    bo.send("BDFGH ROLL 66")
    assert "played nothing" in cy.send("BDFGH CALL", replying_to=status)
    cy.send("KRTZM CALL", replying_to=status)
    assert (sum(first.strikes), sum(second.strikes)) == (1, 0)


@pytest.mark.parametrize("how", [{"fresh": True}, {"sender": "someone@example.net"}])
def test_moves_by_email_need_the_token_and_a_known_sender(club, bo, how):
    cy = club.mailbox("Cy")
    games = facing_claims(club, cy, bo, 41, 42)
    cy.send("STATUS")
    cy.send("KRTZM CALL, BDFGH CALL", **how)
    assert claims_at(*games) == ["4-1", "4-2"]


def test_a_lobbys_mail_answers_no_turn_elsewhere(club, bo):
    cy = club.mailbox("Cy")
    (game,) = facing_claims(club, cy, bo, 41)
    club.lobby(cy)
    assert "played nothing" in cy.send("KRTZM CALL")
    assert game.strikes == [0, 0]


def test_status_by_email_keeps_dice_out_of_the_preview(club, bo):
    cy = club.mailbox("Cy")
    club.load_dice("5-4", "5-3")
    club.game(cy, bo), club.game(cy, bo)
    assert cy.send("STATUS").index("5-4") > 200
