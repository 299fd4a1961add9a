"""What must hold of every message of a game, whatever its words."""

from html import escape

import pytest

from games.commands.reading import read_email, read_text
from games.commands.vocabulary import Ignored
from games.engine.moves import Play, Resign
from notifications.channels.sms.segments import is_gsm

LONG_NAMES = [f"{letter}bcdefghijklmnopqrst" for letter in "ABCDEFGHIJ"]
REACTIONS = ["Liked “{}”", 'Laughed at "{}"', "Reacted 🎲 to “{}”", "\u200a\u200b👍\u200b to “{}”\u200a"]
QUOTES = ["{}", "> {}", '"{}"', "Fwd: {}"]


def cost_of_a_turn(club, players, **how):
    game = club.game(*(club.phone(f"Sam{number}") for number in range(players)), options="2 strikes")
    before = len(club.provider.sent)
    turns = game.play_out(**how)
    return sum(message.segments for message in club.provider.sent[before:]) / turns


@pytest.mark.parametrize("players", [5, 10])
def test_a_turn_costs_the_same_few_segments_at_any_table(club, players):
    assert cost_of_a_turn(club, players) <= 3.3


def test_one_message_turns_cost_less(club):
    assert cost_of_a_turn(club, 5, one_message=True) <= 2.5


@pytest.mark.parametrize("one_message", [False, True])
def test_every_prompt_fits_one_segment_with_the_longest_names_and_a_code(club, one_message):
    people = [club.phone(name) for name in LONG_NAMES[:4]]
    club.lobby(*people)
    game = club.lobby(*people, options="3 strikes 7 days")
    club.traveller.shift(40 * 60)
    for message in (f"{game.table.code} BOT", f"{game.table.code} BEGIN"):
        people[0].send(message)
    game.play_out(one_message=one_message)
    prompts = [message for message in club.provider.sent if "Your turn" in message.text]
    assert len(prompts) > 20
    assert [message.text for message in prompts if message.segments > 1] == []
    assert all(message.text.startswith(game.table.code) and "Strikes" in message.text for message in prompts)
    assert all(is_gsm(message.text) for message in club.provider.sent)


def test_status_has_whole_what_a_prompt_had_to_shrink(club):
    people = [club.phone(name) for name in LONG_NAMES]
    club.game(*people)
    for person, claim in zip(people[:-1], (31, 32, 41, 42, 43, 51, 52, 53, 54), strict=True):
        person.send("ROLL")
        person.send(str(claim))
    prompt, status = people[-1].last, people[-1].send("STATUS")
    assert LONG_NAMES[0] not in prompt
    assert all(f"{name} claim" in status and f"{name} 0" in status for name in LONG_NAMES[:-1])
    assert "Your turn" not in status


def test_one_move_makes_at_most_one_message_a_player(club):
    people = [club.phone("Ann"), club.mailbox("Bo"), club.phone("Cy")]
    game = club.game(*people)
    people[2].send("FOLLOW all")
    while game.table.is_playing:
        mover, before = game.mover, [len(person.inbox) for person in people]
        assert mover.send("CALL" if game.state.claim else "54")
        assert all(len(person.inbox) - count <= 1 for person, count in zip(people, before, strict=True))


def test_none_of_our_own_messages_reads_as_a_move_however_it_comes_back(club):
    ann, bo = club.phone("Ann"), club.mailbox("Bo")
    game = club.game(ann, bo, options="2 strikes")
    for text in ("RULES", "COMMANDS", "STATUS", "65?", "cal", "AUTO", "SAY 65", "SAY call", "NAME Mia", "CALL"):
        ann.send(text)
        bo.send(text)
    club.wait(hours=12, minutes=1)
    game.play_out()
    for message in club.provider.sent:
        whole = message.envelope.text
        for part in (whole, message.envelope.subject, *whole.splitlines()):
            readings = [read_email(part), read_email("", part), *(read_text(form.format(part)) for form in QUOTES)]
            assert not any(isinstance(reading.command, Play | Resign) for reading in readings), part
        assert all(read_text(form.format(whole)).command == Ignored() for form in REACTIONS), whole


def test_an_emails_html_keeps_names_as_text(club):
    bo = club.mailbox("Bo")
    club.game(bo, club.phone("<i>Al</i>"))
    html = bo.inbox[-1].envelope.html
    assert escape("<i>Al</i>") in html
    assert "<i>Al" not in html
