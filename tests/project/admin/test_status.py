from selectolax.lexbor import LexborHTMLParser

from mia_project.monitoring import vitals
from notifications.sending import Verdict


def rows(page, table):
    return [[cell.text() for cell in row.css("th, td")] for row in LexborHTMLParser(page).css(f"#{table} tbody tr")]


def test_it_counts_failures_by_cause_and_segments_by_day(club, admin_client, settings):
    ann = club.phone("Ann").arrive()
    club.wait(days=1)
    settings.MIA_SEGMENTS_PER_DAY = 100
    ann.send("RULES")
    club.provider.refusing |= {"email": Verdict.REFUSED}
    club.mailbox("Bo").send("NEW")
    page = admin_client.get("/admin/status/").text
    monday, tuesday = (str(message.segments) for message in ann.inbox)
    assert rows(page, "days")[:2] == [
        ["Tue 2 Feb", "0", "1", tuesday, f"{tuesday} of 100"],
        ["Mon 1 Feb", "0", "1", monday, "0 of 100"],
    ]
    assert rows(page, "failures") == [["refused by the test", "email", "0", "1"]]
    assert "Nothing is stuck" in page
    assert "Only the newest" not in page


def test_it_reads_only_the_newest_messages_and_says_so(club, admin_client, monkeypatch):
    monkeypatch.setattr(vitals, "NEWEST_MESSAGES", 2)
    for name in ("Ann", "Bo", "Cy"):
        club.phone(name).arrive()
    page = admin_client.get("/admin/status/").text
    assert [day[2] for day in rows(page, "days")] == ["2"]
    assert "Only the newest" in page


def test_it_is_for_staff(client, db):
    assert client.get("/admin/status/").url.startswith("/admin/login/")
