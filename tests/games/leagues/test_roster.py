import pytest

from games.leagues import roster
from games.leagues.roster import Skip


def test_every_line_is_wanted_or_skipped_for_a_reason():
    found = roster.read("Ann <Ann@Example.com>\nann@example.com\nBo,4.47E+11\nCy,+44 7700 900123\nDi\ned@nowhere")
    assert list(found.wanted) == ["ann@example.com"]
    assert [(row.line, why) for row, why in found.skipped] == [
        (2, Skip.REPEATED),
        (3, Skip.ROUNDED_PHONE),
        (4, Skip.PHONE),
        (5, Skip.NO_ADDRESS),
        (6, Skip.UNREADABLE),
    ]


def test_an_address_that_the_list_marks_as_unsubscribed_is_skipped_on_every_line():
    sheet = "Email,Status\nann@example.com,subscribed\nbo@example.com,unsubscribed\n"
    found = roster.read("Bo <bo+dice@example.com>", sheet)
    assert list(found.wanted) == ["ann@example.com"]
    assert [(row.line, why) for row, why in found.skipped] == [(1, Skip.OPTED_OUT), (3, Skip.OPTED_OUT)]


def test_a_list_that_is_too_long_is_refused_whole():
    with pytest.raises(roster.TooManyRows):
        roster.read("".join(f"{number}@example.com\n" for number in range(roster.MOST_ROWS + 1)))
