from io import BytesIO, StringIO, TextIOWrapper

import pytest
from django.core.management import CommandError, call_command


def parse(*paths):
    printed = StringIO()
    call_command("parse", *map(str, paths), stdout=printed)
    return printed.getvalue().splitlines()


def test_each_file_gets_one_line(tmp_path):
    files = {
        "move.txt": b"roll 45 KRTZM",
        "empty": b"",
        "remark.txt": b"SAY two\nlines",
        "move.EML": b"Subject: Re: MiA!\n\nHi,\ncall\n\n> 65\n",
        "subject.eml": b"Subject: NEW quick\n\n",
        "away.eml": b"Auto-Submitted: auto-replied\n\ncall\n",
    }
    for name, content in files.items():
        (tmp_path / name).write_bytes(content)
    expected = ["ROLL 5-4", "UNKNOWN", "SAY two lines", "CALL", "NEW quick", "IGNORED"]
    assert parse(*(tmp_path / name for name in files)) == expected


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
@pytest.mark.parametrize(("name", "headers"), [("text.txt", ""), ("mail.eml", "Subject: Hello\r\n\r\n")])
def test_files_are_read_as_editors_save_them(tmp_path, encoding, name, headers):
    (tmp_path / name).write_bytes(f"{headers}NAME Zoë O’Neil\r\n".encode(encoding))
    assert parse(tmp_path / name) == ["NAME Zoë O’Neil"]


@pytest.mark.parametrize(("name", "encoding"), [("a.txt", "utf-16"), ("a.txt", "cp1252"), ("a.eml", "utf-16")])
def test_another_encoding_is_refused_with_the_way_out(tmp_path, name, encoding):
    (tmp_path / name).write_text("NAME Zoë", encoding)
    with pytest.raises(CommandError, match=f"Cannot read .*{name}: .* Save it as"):
        parse(tmp_path / name)


def test_an_unreadable_file_is_named(tmp_path):
    with pytest.raises(CommandError, match=r"Cannot read .*missing\.txt: No such file"):
        parse(tmp_path / "missing.txt")


def test_a_terminal_without_accents_gets_escapes(tmp_path):
    (tmp_path / "name.txt").write_text("NAME Zoë", "utf-8")
    terminal = TextIOWrapper(BytesIO(), "ascii", write_through=True)
    call_command("parse", str(tmp_path / "name.txt"), stdout=terminal)
    assert terminal.buffer.getvalue() == b"NAME Zo\\xeb\n"
