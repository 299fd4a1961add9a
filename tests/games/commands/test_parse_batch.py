import json
from io import StringIO

import pytest
from django.core.management import CommandError, call_command

DECIDING = {"channel": "text", "lang": "en", "step": "decide", "standing": "6-2", "dice": None, "note": 1}
CLAIMING = DECIDING | {"step": "claim", "dice": "6-5"}


@pytest.fixture
def batch(tmp_path):
    def run(*lines, encoding="utf-8"):
        path = tmp_path / "batch.jsonl"
        path.write_text("".join(f"{line}\r\n" for line in lines), encoding)
        call_command("parse", "--batch", str(path), stdout=run.printed)
        return run.printed.getvalue().splitlines()

    run.printed = StringIO()
    return run


def test_each_line_is_read_at_its_turn(batch):
    cases = [
        (DECIDING, "call", "CALL"),
        (CLAIMING, "LOWEST", "CLAIM 6-3"),
        (CLAIMING, "TRUTH", "CLAIM 6-5"),
        (DECIDING, "Was going to call but chickened out. Rolling.", "ASK ROLL"),
        (DECIDING | {"channel": "email"}, "Hi,\n\nSomething smells, so lift that cup.\n\nThanks,\nBo", "ASK CALL"),
        (CLAIMING, "Dreadful dice, so the least that I can get away with", "ASK CLAIM 6-3"),
        (CLAIMING, "I have had enough and am throwing in the towel", "ASK RESIGN"),
        (DECIDING | {"names": ["Kit"]}, "Kit is fibbing, show me", "ASK CALL"),
        (DECIDING, "what happens if I call and I'm wrong?", "UNKNOWN"),
        ({}, "we need milk\u2028and eggs", "UNKNOWN"),
    ]
    lines = [json.dumps(turn | {"text": text}, ensure_ascii=False) for turn, text, _ in cases]
    assert batch(*lines, "", encoding="utf-8-sig") == [printed for *_, printed in cases]


def test_an_empty_file_prints_nothing(batch):
    assert batch() == []


@pytest.mark.parametrize(
    ("line", "advice"),
    [
        ("roll", "not JSON"),
        pytest.param("[" * 100_000, "not JSON", id="nested"),
        ('["roll"]', '"text"'),
        ('{"text": 65}', '"text"'),
        ('{"text": "", "step": "roll"}', "decide or claim"),
        ('{"text": "", "channel": ["text"]}', "text or email"),
        ('{"text": "", "lang": "../en"}', '"lang" must be'),
        ('{"text": "", "standing": "7-1"}', '"standing" must be two dice'),
        ('{"text": "", "dice": [5, 3]}', '"dice" must be two dice'),
        ('{"text": "", "names": "Ann"}', '"names" must be a list'),
    ],
)
def test_a_bad_line_is_named_and_nothing_is_printed(batch, line, advice):
    with pytest.raises(CommandError, match=rf"batch\.jsonl, line 2: .*{advice}"):
        batch('{"text": "roll"}', line)
    assert not batch.printed.getvalue()


def test_another_encoding_is_refused_with_the_way_out(batch):
    with pytest.raises(CommandError, match="Save it as UTF-8"):
        batch('{"text": "roll"}', encoding="utf-16")
