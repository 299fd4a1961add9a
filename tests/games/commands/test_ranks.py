import pytest

from games.commands.ranks import find_ranks


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("rolled 41 but say six three", {"41": "4-1", "six three": "6-3"}),
        ("Olé 😎 ⚄⚅, or Sixty-five?", {"⚄⚅": "6-5", "Sixty-five": "6-5"}),
        ("not 63, 64", {"63": "6-3", "64": "6-4"}),
        ("two fours beat snake eyes, not MiA!", {"two fours": "4-4", "snake eyes": "1-1", "MiA": "2-1"}),
        ("Ann's 6-2", {"6-2": "6-2"}),
        *[(text, {}) for text in ("at 6:15", "$65", "15 min late", "654", "6-5-4", "12/25", "5-6pm", "21st", "one up")],
    ],
)
def test_ranks_are_found_where_they_stand(text, found):
    assert {text[start:end]: str(rank) for start, end, rank in find_ranks(text, "en")} == found
