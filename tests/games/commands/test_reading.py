"""What `parse` does not print: codes, malformed arguments and subjects."""

from datetime import timedelta
from zoneinfo import ZoneInfo

import pytest

from games.commands.language import load
from games.commands.reading import read_email, read_text
from games.commands.vocabulary import Invite, Join, Kick, Malformed, New, Reading, Say, SetName, Unknown, Word
from games.commands.zones import find_zone
from games.engine.moves import Call, Claim
from games.engine.ranks import Rank

SIX_FIVE = Claim(Rank(6, 5))


@pytest.mark.parametrize(
    ("text", "command", "code"),
    [
        ("join krtzm Bo", Join("Bo"), "KRTZM"),
        ("KRTZM join Bo", Join("Bo"), "KRTZM"),
        ("status (KRTZM)", Word.STATUS, "KRTZM"),
        ("kick Bo krtzm", Kick("Bo"), "KRTZM"),
        ("SAY KRTZM well played", Say("well played"), "KRTZM"),
        ("say that was krtzm", Say("that was krtzm"), None),
        ("SAY KRTZM", Say("KRTZM"), None),
        ("NAME Krtzm", SetName("Krtzm"), None),
        ("65 thnks", SIX_FIVE, None),
        ("hmmmm call", Call(), None),
        ("KRTZM", Unknown(), "KRTZM"),
        ("KRTZM SAY hello BCDFG", Unknown(), None),
    ],
)
def test_codes(text, command, code):
    assert read_text(text) == Reading(command, code)


def test_an_email_may_give_the_code_a_line_of_its_own():
    assert read_email("KRTZM\n65") == read_email("65\nKRTZM") == Reading(SIX_FIVE, "KRTZM")


@pytest.mark.parametrize(
    "text",
    [
        "JOIN",
        "JOIN PFFFT",
        "NAME",
        "SAY",
        "KICK",
        "UNMUTE",
        "INVITE Bo",
        "NEW 3 strikes 4 strikes",
        "NEW 2h 3h",
        "NEW no ties",
        "BOT fiendish",
        "ZONE",
        "QUIET 22:00",
        "QUIET 13pm-7am",
        "QUIET 22:00-22:00",
        "AWAY 0 days",
        "AWAY until Christmas",
        "FOLLOW",
        "AUTO CALL",
        "CONNECT 1234567",
    ],
)
def test_a_bad_argument_names_its_keyword(text):
    assert read_text(text).command == Malformed(text.split()[0])


def test_numbers_out_of_range_are_left_for_the_lobby():
    assert read_text("NEW 0 strikes 9999 weeks").command == New(strikes=0, turn=timedelta(weeks=9999))


@pytest.mark.parametrize(
    ("body", "subject", "command"),
    [
        ("", "NEW quick", New(quick=True)),
        ("Hello,\nAnn told me to write.", "Join KRTZM Bo", Join("Bo")),
        ("Sent from my iPhone", "65", SIX_FIVE),
        ("RULES", "NEW", Word.RULES),
        ("", "JOIN", Malformed("JOIN")),
        ("Are you free at six?", "Call", Unknown()),
        *[("", subject, Unknown()) for subject in ("MiA!", "[EXT] MiA! 65", "Re: call", "AW: Stop, stop texting me")],
    ],
)
def test_subjects(body, subject, command):
    assert read_email(body, subject).command == command


@pytest.mark.parametrize("gap", [" " * 2000, "!" * 2000, "\n" * 2000])
def test_a_text_is_not_a_move_for_being_cut_short(gap):
    assert isinstance(read_text(f"65{gap}not").command, Unknown)


@pytest.mark.parametrize(
    ("text", "zone"),
    [
        ("EUROPE/BERLIN", "Europe/Berlin"),
        ("São Paulo", "America/Sao_Paulo"),
        ("Port-au-Prince", "America/Port-au-Prince"),
        ("mumbai", "Asia/Kolkata"),
        ("France", "Europe/Paris"),
        ("Pacific Standard Time", "America/Los_Angeles"),
        ("UTC", "UTC"),
        ("GMT+0", "UTC"),
        ("UTC−8", "Etc/GMT+8"),
        ("utc+5:30", "Asia/Kolkata"),
        ("UTC+15", None),
        ("Paris, Texas", None),
        ("Australia", None),
        ("../../etc/passwd", None),
        ("", None),
    ],
)
def test_zones(text, zone):
    assert find_zone(text) == zone


def test_every_listed_place_has_one_real_zone():
    for zone, places in load("en").data["places"].items():
        assert {find_zone(place) for place in places} == {ZoneInfo(zone).key}


@pytest.mark.parametrize("read", [read_text, read_email])
@pytest.mark.parametrize(
    ("text", "addresses"),
    [
        ("INVITE a@x.org, b@x.org and Cy Lee <c@x.org>", ["a@x.org", "b@x.org", "c@x.org"]),
        ("INVITE a@x.org\nb@x.org\n\nINVITE c@x.org\nThanks,\nBo", ["a@x.org", "b@x.org", "c@x.org"]),
        ("invite\na@x.org\n+1 (212) 555-0100", ["a@x.org", "+1 (212) 555-0100"]),
        ("INVITE 2125550100 2125550101; 07700 900123", ["2125550100", "2125550101", "07700 900123"]),
        ("INVITE a@x.org, b@x", None),
        ("INVITE a@x.org and Cy", None),
        ("INVITE a@x.org\nbut not b@x.org", None),
        ("INVITE a@x.org\nb@x", None),
    ],
)
def test_an_invitation_takes_every_address_or_none(read, text, addresses):
    assert read(text).command == (Invite(addresses[0], tuple(addresses[1:])) if addresses else Malformed("INVITE"))


@pytest.mark.parametrize("above", ["\n", "Thanks,\n", "- "])
def test_an_address_in_a_signature_is_not_invited(above):
    assert read_email(f"INVITE a@x.org\n{above}Bo Lind\nbo@x.org\n212 555 0100").command == Invite("a@x.org")


@pytest.mark.parametrize("start", ["INVITE a@x.org", "INVITE\nAnn\na@x.org", "INVITE\n\nAnn Roe\na@x.org"])
def test_an_address_below_a_guests_name_is_invited(start):
    assert read_email(f"{start}\nCy Lee\nc@x.org\n\nBo Lind\nbo@x.org").command == Invite("a@x.org", ("c@x.org",))


@pytest.mark.parametrize(
    ("read", "message", "words"),
    [
        (read_text, "KRTZM: Not a chance, Ann!\nSent from my iPhone", "Not a chance, Ann!"),
        (read_email, "Hi all,\n\nCount me in!\n\nThanks,\nBo\nHead of Sales", "Count me in!"),
        (read_email, "64\n\nBo\n\nPS make that 65", "64\nPS make that 65"),
        (read_email, "Hello!", "Hello!"),
        (read_text, "ha " * 200, ("ha " * 200)[:400]),
    ],
)
def test_a_reading_carries_the_senders_own_words(read, message, words):
    assert read(message).words == words


@pytest.mark.parametrize("body", ["OK\n\nNo wait, don't", "Yes\n\nActually no", "Resign\n\nThe car is at the garage."])
def test_what_may_play_is_stopped_by_a_later_line(body):
    assert read_email(body).command == Unknown()
