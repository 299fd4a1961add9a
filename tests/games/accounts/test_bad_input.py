"""Every field of every form that a visitor or a player can reach, spoiled one at a time."""

import pytest

SPOILED = ["a\0b", "9" * 5000, "", None]
SETTINGS = {
    "name": {"name": "Ann"},
    "channels": {"prefer": "", "remove": ""},
    "nights": {"zone": "Tokyo", "quiet_from": "22:00", "quiet_until": "07:00"},
    "follow": {"level": "all"},
    "away": {"table": "", "days": "1", "action": "pause"},
    "mutes": {"muted": "1"},
    "orders-KRTZM": {"roll_up_to": "4-1", "call_from": "6-6"},
}
FORMS = [
    *(("/me/settings/", {"section": section} | fields) for section, fields in SETTINGS.items()),
    ("/me/", {"strikes": "3", "turn": "60"}),
    ("/sign-in/", {"email": "bo@example.org", "next": "/me/"}),
    ("/notify/", {"email": "dee@example.org", "website": ""}),
    ("/practice/", {"do": "start", "level": "easy", "at": ""}),
    ("{game}", {"do": "claim", "rank": "6-5", "turn": "1", "step": "claim"}),
    ("{lobby}", {"do": "invite", "email": "dee@example.org"}),
    ("{lobby}", {"do": "bot", "level": "easy"}),
]


@pytest.mark.parametrize("bad", SPOILED, ids=["nul", "huge", "empty", "missing"])
def test_no_field_can_break_a_page(club, browser, ann, bo, bad):
    tables = {"game": club.game(ann, bo), "lobby": club.lobby(ann)}
    paths = {name: f"/t/{each.table.slug}/" for name, each in tables.items()}
    browser.sign_in(ann)
    for path, form in FORMS:
        for field in form:
            posted = {name: value for name, value in (form | {field: bad}).items() if value is not None}
            assert browser.post(path.format(**paths), posted).status_code in (200, 302, 400, 409), (path, field)
    club.work()
