from datetime import timedelta

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext

from games.accounts.deleting import delete_account
from games.leagues.models import League, Member
from games.models import Table
from notifications.models import OutboundMessage
from tests.support.club import Game
from tests.support.visitors import Browser


class Site:
    def __init__(self, club):
        self.club, self.ann = club, Browser().sign_in(club.phone("Ann").arrive())
        form = {"name": "Office <Liars>", "rounds": 2, "pace": "fast", "strikes": 2, "plays": "on"}
        self.path = self.ann.post("/leagues/new/", form).url
        self.league = League.objects.get()

    def press(self, do, browser=None, **fields):
        page = (browser or self.ann).post(self.path, {"do": do, **fields}, follow=True).text
        self.club.work()
        return page

    def admit(self, *names):
        for name in names:
            browser = Browser().sign_in(self.club.phone(name).arrive())
            browser.post(f"{self.path}?code={self.league.code}", {"do": "join"})
        return browser

    def play_round(self):
        for table in Table.objects.filter(finished_at=None):
            Game(self.club, table.pk).play_out(seed=table.pk)
        self.club.wait(minutes=1)


@pytest.fixture
def site(club):
    return Site(club)


def test_the_link_alone_gives_neither_the_code_nor_a_place(site, club):
    stranger = Browser().sign_in(club.phone("Bo").arrive())
    assert site.league.code not in Client().get(site.path).text + site.press("join", stranger)
    assert Member.objects.count() == 1
    assert site.league.code in site.ann.get(site.path).text
    assert "Office &lt;Liars&gt;" in site.ann.get("/me/").text


def test_a_member_skips_comes_back_and_leaves_but_cannot_begin(site):
    bo = site.admit("Bo")
    assert "Count me in" in site.press("skip", bo)
    assert "Skip a round" in site.press("back", bo)
    site.press("begin", bo, stage="1-0")
    assert League.objects.get().next_round_at is None
    assert "Join the league" in site.press("leave", bo)


def test_an_upload_is_accounted_for(site, club):
    sheet = SimpleUploadedFile("a.csv", b"Name;Email;Phone\r\nBo;bo@example.org;\r\nCy;;4,47E+11\r\n")
    page = site.press("invite", sheet=sheet)
    assert "Invited 1 person." in page
    assert "Line 3, Cy 4,47E+11: a spreadsheet rounded" in page
    assert [each.envelope.to for each in club.provider.sent].count("bo@example.org") == 1
    assert "nobody here</textarea>" in site.press("invite", people="nobody here")


def test_a_round_shows_its_tables_and_then_its_boldest_lie(site):
    site.admit("Bo", "Cy", "Di")
    site.press("begin", stage="1-0")
    site.club.wait(minutes=1)
    assert "moved on" in site.press("begin", stage="1-0")
    table, page = Table.objects.first(), Client().get(site.path).text
    assert table.slug in page
    assert "The boldest lie" not in page
    assert site.path in Client().get(f"/t/{table.slug}/").text
    site.play_round()
    assert "The boldest lie" in Client().get(site.path).text
    assert Client().get(f"{site.path}preview.png").content.startswith(b"\x89PNG")
    assert site.ann.get("/me/export.json").json()["leagues"]["results"]


def test_a_season_ends_with_a_champion_and_the_next_is_one_button_away(site, club):
    site.admit("Bo", "Cy")
    site.press("begin", stage="1-0")
    for _ in range(4):
        site.play_round()
    assert f"{site.league.season.champion.name} is the champion." in Client().get(site.path).text
    site.press("next", stage="1-3-over")
    assert "League, season 2" in site.press("next", stage="1-3-over")


def test_more_members_cost_no_more_queries(site):
    def queries():
        with CaptureQueriesContext(connection) as seen:
            Client().get(site.path)
        return len(seen)

    few, league = queries(), site.league
    Member.objects.bulk_create(Member(league=league, name=f"M{n}", joined_at=league.created_at) for n in range(199))
    assert queries() == few


def test_no_name_runs_as_a_formula(site):
    Member.objects.update(name="=1+1")
    assert '"\'=1+1","0"' in Client().get(f"{site.path}standings.csv").text


def test_the_organiser_sets_a_time_writes_removes_and_hands_over(site, club):
    site.admit("Bo", "Cy")
    site.press("schedule", stage="1-0", at="2027-02-03T09:30")
    assert League.objects.get().next_round_at.isoformat() == "2027-02-03T14:30:00+00:00"
    site.press("write", words="Bring a straight face")
    assert "Bring a straight face" in club.people[1].last
    site.press("remove", member=Member.objects.get(name="Cy").pk)
    assert not Member.objects.get(name="Cy").is_present
    assert "Run the league" not in site.press("hand_over", member=Member.objects.get(name="Bo").pk)


def test_a_deleted_account_is_named_nowhere(site, club, admin_client):
    site.admit("Bartholomew")
    assert "Bartholomew" in admin_client.get(f"/admin/leagues/league/{site.league.pk}/change/").text
    delete_account(club.people[1].player)
    assert "Bartholomew" not in Client().get(site.path).text
    assert not any("Bartholomew" in f"{each.intent}{each.body}" for each in OutboundMessage.objects.all())


def test_more_tables_and_rounds_cost_no_more_queries(site):
    def queries():
        Client().get(site.path)  # Each round's boldest lie is worked out once.
        with CaptureQueriesContext(connection) as seen:
            assert "The boldest lie" in Client().get(site.path).text
        return len(seen)

    site.admit("Bo", "Cy")
    site.press("begin", stage="1-0")
    site.club.sweep()
    site.play_round()
    few = queries()
    site.admit("Di", "Ed", "Flo")
    League.objects.update(rounds=4)
    site.play_round()
    assert Table.objects.filter(finished_at=None).count() == 2
    assert queries() == few


def test_the_page_says_that_tables_are_coming_and_fetches_them(site, club):
    site.admit("Bo")
    page = site.ann.post(site.path, {"do": "begin", "stage": "1-0"}, follow=True).text
    assert "being seated" in page
    assert "Begin now" not in page
    assert Client().get(f"{site.path}tables/?seating").status_code == 204
    club.sweep()
    assert Client().get(f"{site.path}tables/?seating")["HX-Refresh"] == "true"


def test_a_tables_page_gives_its_own_last_moment(site, club):
    League.objects.update(ends_after=timedelta(hours=4))
    site.admit("Bo")
    site.press("begin", stage="1-0")
    club.wait(hours=4, minutes=30)
    table = Table.objects.get()
    assert table.last_moment.isoformat() in Client().get(f"/t/{table.slug}/").text.partition("It is void unless")[2]
