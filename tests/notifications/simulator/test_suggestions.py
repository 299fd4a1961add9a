import pytest

from notifications.simulator.suggestions import invitation_in, replies_in


@pytest.mark.parametrize(
    ("text", "replies"),
    [
        ("KRTZM: Ann claims 6-2. Reply ROLL or CALL by Sat 10:30am EST.", ["ROLL", "CALL"]),
        ("You rolled 5-3. Reply 53, or any claim from 4-1 up. 12 hours left.", ["53"]),
        ("Reply QUIET WEEKENDS or AUTO CALL 55. STOP opts out, HELP for help.", ["QUIET WEEKENDS", "AUTO CALL 55"]),
        ("Put a code first, like KRTZM CALL.", ["KRTZM CALL"]),
        ('Bo says: "RESIGN NOW" http://mia.test/t/ABC/ Send JOIN KRTZM. Then BEGIN, BEGIN.', ["BEGIN"]),
        ('Du bist dran. WÜRFELN oder AUFDECKEN bis Do 16:09. WÜRFELN heißt "glaub ich".', ["WÜRFELN", "AUFDECKEN"]),
        ("Antworte ÜBEN. Bo sagt: „AUFGEBEN“ MiA!-SMS: Anzahl variiert.", ["ÜBEN"]),
        ("Nur Mäxchen geht. Sende 21 bis Do 16:09.", ["21"]),
        ("Sacaste 4-2. Responde 42, o canta desde 3-1.", ["42"]),
        ("ONE, TWO, THREE, FOUR, FIVE, SIX", ["ONE", "TWO", "THREE", "FOUR", "FIVE"]),
    ],
)
def test_replies(text, replies):
    assert replies_in(text) == replies


def test_an_example_is_not_an_invitation():
    assert invitation_in("Send JOIN KRTZM and your name.") == "JOIN KRTZM"
    assert invitation_in("JOIN takes a code, like JOIN KRTZM Sam.") == ""
    assert invitation_in("JOIN braucht einen Code, etwa JOIN KRTZM Sam.") == ""
