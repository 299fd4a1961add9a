"""One message with a move for each of several tables."""

import pytest
from django.core.management import call_command

from games.commands.notation import write
from games.commands.reading import read_email, read_text
from games.commands.vocabulary import Moves

BOTH = "MOVES KRTZM CALL, BDFGH CLAIM 6-2"


@pytest.mark.parametrize("read", [read_text, read_email])
@pytest.mark.parametrize(
    "typed",
    [
        "KRTZM CALL, BDFGH 62",
        "KRTZM CALL\nBDFGH 62",
        "krtzm call and bdfgh 6-2",
        "Call at KRTZM, and 62 at BDFGH please",
        "KRTZM: call. BDFGH: 62.",
        "KRTZM, call, BDFGH, 62",
        "KRTZM\ncall\n\nBDFGH\n62",
        "KRTZM Call\nBDFGH Claim 62\n\nSent from my iPhone",
        "KRTZM call & BDFGH six and two",
    ],
)
def test_moves_are_divided_by_lines_commas_or_and(read, typed):
    assert write(read(typed).command) == BOTH


def test_an_email_may_greet_and_sign():
    assert write(read_email("Hi,\n\nKRTZM call\nBDFGH 62\n\nThanks,\nBo Larsen\nCall us on 555 0162").command) == BOTH


@pytest.mark.parametrize("read", [read_text, read_email])
@pytest.mark.parametrize(
    "typed",
    [
        "KRTZM call or BDFGH call",
        "KRTZM call, sorry, BDFGH call",
        "KRTZM 62, no, BDFGH 62",
        "KRTZM call, BDFGH 62?",
        "KRTZM call? BDFGH 62",
        "KRTZM and BDFGH call",
        "KRTZM call, 62, BDFGH roll",
        "KRTZM call, BDFGH 62\nactually wait",
        "KRTZM call\nBDFGH 62\nor maybe 63",
        "KRTZM call, BDFGH I give up",
        ", ".join(["KRTZM call"] * 11),
    ],
)
def test_nothing_plays_unless_every_part_is_clearly_a_move(read, typed):
    assert write(read(typed).command) == "UNKNOWN"


def test_a_remark_is_never_divided():
    assert not isinstance(read_text("KRTZM SAY call, BDFGH 62").command, Moves)


def test_parse_prints_each_move(tmp_path, capsys):
    (path := tmp_path / "text").write_text("krtzm liar! and bdfgh 62")
    call_command("parse", path)
    assert capsys.readouterr().out == f"{BOTH}\n"
