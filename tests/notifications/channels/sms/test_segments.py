import pytest

from notifications.channels.sms.segments import count_segments, is_gsm


@pytest.mark.parametrize(
    ("character", "most_in_one", "most_in_two"), [("a", 160, 306), ("é", 160, 306), ("–", 70, 134)]
)
def test_where_a_text_takes_another_segment(character, most_in_one, most_in_two):
    lengths = (most_in_one, most_in_one + 1, most_in_two, most_in_two + 1)
    assert [count_segments(character * length) for length in lengths] == [1, 2, 2, 3]


@pytest.mark.parametrize(("character", "most_in_one"), [("€", 80), ("🎲", 35)])
def test_some_characters_count_twice(character, most_in_one):
    assert [count_segments(character * length) for length in (most_in_one, most_in_one + 1)] == [1, 2]


@pytest.mark.parametrize("character", ["’", "⚄", "`", "ë"])
def test_one_character_changes_the_alphabet(character):
    assert not is_gsm(f"Your turn{character}")
    assert count_segments("a" * 70 + character) == 2
