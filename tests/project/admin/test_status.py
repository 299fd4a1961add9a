import pytest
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
        ["Tue 2 Feb", "0", "1", "0", tuesday, f"{tuesday} of 100"],
        ["Mon 1 Feb", "0", "1", "0", monday, "0 of 100"],
    ]
    assert rows(page, "failures") == [["refused by the test", "email", "0", "1"]]
    assert "Nothing is stuck" not in page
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


@pytest.mark.parametrize("verdict", [Verdict.REFUSED, Verdict.LOCKED_OUT])
def test_all_is_not_well_until_a_refused_channel_sends_again(club, admin_client, verdict):
    def notices():
        club.sweep()
        return " ".join(each.text() for each in LexborHTMLParser(admin_client.get(url).text).css(".messagelist li"))

    url, alert = "/admin/status/", {"cause": "sending", "detail": "email refused by the test"}
    assert "Nothing is stuck" in notices()
    club.provider.refusing["email"] = verdict
    for name in ("Ann", "Bo"):  # The second refusal raises no new alert, but opens the dismissed one.
        club.mailbox(name).send("NEW")
        assert "not getting through" in notices()
        admin_client.post(url, alert)
        assert notices() == "No email has gone out since the last one was refused or failed."
    club.provider.refusing.clear()
    club.wait(seconds=5)
    club.mailbox("Cy").send("NEW")
    assert "Nothing is stuck" in notices()


def test_dismissing_an_alert_takes_a_permission(client, django_user_model):
    client.force_login(django_user_model.objects.create_user("viewer", is_staff=True))
    assert client.post("/admin/status/", {"cause": "report"}).status_code == 403
