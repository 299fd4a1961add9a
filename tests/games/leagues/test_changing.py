"""An organiser changes a league's rules, or closes it."""

from datetime import timedelta
from zoneinfo import ZoneInfo

import pytest
from django.test import Client

from games.leagues.models import League
from games.models import Table
from tests.support.leagues import begun, found, play_round
from tests.support.visitors import Browser


def test_founding_the_same_name_again_points_to_the_first(club):
    organiser, code, _ = found(club, 0)
    assert f"whose code is {code}" in organiser.send("start a league called the office")
    assert League.objects.count() == 1


def test_rules_that_are_not_named_stay(club):
    organiser, code, _ = found(club, 0, "2 strikes 3h ties exact ends Friday 5pm back to back")
    assert (
        "New rules for The Office: 6 rounds, back to back, then a final. "
        "Each game: 2 strikes, 3 hours a turn, ties, ends on Friday at 5pm."
    ) in organiser.send("LEAGUE SET rounds 6, exact off")
    assert "weekly, then a final. Each game: 2 strikes, 3 hours a turn, ties, ends after 2 days." in organiser.send(
        "LEAGUE SET weekly ends 2 days"
    )
    assert "4 strikes, 3 hours a turn, ties, ends after 5 days." in organiser.send(f"{code} SET 4 strikes ends never")


@pytest.mark.parametrize(
    ("words", "answer"),
    [
        ("", "No change"),
        ("3 strikes and cake", "No change"),
        ("11 strikes", "Try LEAGUE SET 3 strikes"),
        ("3 strikes 21 rounds", "1 to 20 rounds"),
        ("ends 7 days", "within 6 days"),
        ("ties, no ties", "both on and off"),
    ],
)
def test_a_change_that_cannot_be_changes_nothing(club, words, answer):
    organiser, _, _ = found(club, 0)
    before = League.objects.values().get()
    assert answer in organiser.send(f"LEAGUE SET {words}")
    assert League.objects.values().get() == before


def test_in_a_season_the_next_round_gets_new_rules_but_its_length_stays(club):
    organiser, code, _ = begun(club, 2, "1 strike back to back")
    for order in ("SET 1 round", "SET weekly", "CLOSE"):
        assert "until the season is over" in organiser.send(f"{code} LEAGUE {order}")
    organiser.send("LEAGUE SET 2 strikes ends Friday 5pm")
    play_round(club)
    first, second = Table.objects.order_by("pk")
    assert (first.strikes, first.ends_after, second.strikes) == (1, timedelta(days=5), 2)
    assert f"{second.ends_at.astimezone(ZoneInfo(organiser.player.zone)):%a %H:%M}" == "Fri 17:00"


def test_a_closed_league_tells_its_members_and_never_plays(club):
    organiser, code, members = found(club, 2)
    organiser.send("BEGIN tomorrow")
    assert f"reply {code} LEAGUE CLOSE" in organiser.send("cancel the league")
    assert League.objects.get().closed_at is None
    organiser.send(f"{code} LEAGUE CLOSE")
    assert all("The Office is closed" in each.last for each in (organiser, *members))
    club.wait(days=2)
    assert "The Office" not in members[0].send("STATUS")
    assert "not open to you" in members[1].send(f"JOIN {code}")
    assert "Only the organiser" in organiser.send(f"{code} BEGIN")
    assert not Table.objects.exists()
    assert "is founded" in organiser.send("LEAGUE NEW The Office")


def test_only_the_organiser_closes_it_from_its_page(club):
    organiser, code, (member,) = found(club, 1)
    path = f"/l/{League.objects.get().slug}/"
    assert "4 rounds, weekly, then a final. Each game: 1 strike" in Client().get(path).text
    assert "Only the organiser" in Browser().sign_in(member).post(path, {"do": "close"}, follow=True).text
    page = Browser().sign_in(organiser).post(path, {"do": "close"}, follow=True).text
    assert "This league is closed." in page
    assert code not in page


@pytest.mark.parametrize(
    ("language", "change", "closing", "closed"),
    [
        ("Deutsch", "LIGA SETZE 6 Spieltage endet Freitag 17 Uhr", "LIGA AUFLÖSEN", "aufgelöst"),
        ("Español", "LIGA AJUSTAR 6 jornadas termina viernes 17:00", "LIGA CERRAR", "ha cerrado"),
    ],
)
def test_the_examples_in_other_languages_work(club, language, change, closing, closed):
    organiser, _, _ = found(club, 0)
    organiser.send(language)
    keyword = " ".join(change.split()[:2])
    assert change in organiser.send(keyword)
    assert f"{keyword} 3" in organiser.send(f"{keyword} 11 strikes")
    assert "17:00" in organiser.send(change)
    assert League.objects.get().rounds == 6
    assert closed in organiser.send(closing)
