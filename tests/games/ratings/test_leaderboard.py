import re

import pytest
from django.utils import timezone

from games.models import Player
from games.ratings.models import Rating
from games.ratings.scale import GAMES_TO_SETTLE


@pytest.fixture
def ann(people):
    Rating.objects.create(player=people[0].player, mu=30.85, games=GAMES_TO_SETTLE, wins=9)
    return people[0]


def opt_in(person):
    return re.search(r"/p/\w+/", person.send("LEADERBOARD ON"))[0]


def sign_in(client, person):
    client.post(re.search(r"/in/\w+", person.send("LINK"))[0])


@pytest.mark.parametrize("games", [GAMES_TO_SETTLE - 1, GAMES_TO_SETTLE])
def test_a_rating_shows_only_once_it_has_settled(client, ann, games):
    Rating.objects.update(games=games)
    sign_in(client, ann)
    pages = [client.get(path).text for path in (opt_in(ann), "/leaderboard/", "/me/settings/")]
    assert [">1234<" in page for page in pages] == [games == GAMES_TO_SETTLE] * 3
    assert ["1234" in ann.send(word) for word in ("STATS", "LEADERBOARD")] == [games == GAMES_TO_SETTLE] * 2


def test_only_those_who_opt_in_are_public_and_an_old_link_stays_dead(client, ann, people):
    assert "Ann" not in client.get("/leaderboard/").text + people[1].send("LEADERBOARD")
    page = opt_in(ann)
    assert opt_in(ann) == page
    assert page in client.get("/leaderboard/").text
    assert "Ann (1234)" in people[1].send("leaderboard")
    ann.send("Leaderboard off")
    assert "Ann" not in client.get("/leaderboard/").text
    assert opt_in(ann) != page
    assert client.get(page).status_code == 404


def test_the_best_come_first_and_names_stay_text(client, ann, people):
    Rating.objects.create(player=people[1].player, mu=40, games=GAMES_TO_SETTLE, slug="bo")
    people[1].send("NAME <i>Bo")
    opt_in(ann)
    assert re.findall("<bdi>(.*?)</bdi>", client.get("/leaderboard/").text) == ["&lt;i&gt;Bo", "Ann"]


def test_a_banned_player_is_not_shown(client, ann):
    page = opt_in(ann)
    Player.objects.update(banned_at=timezone.now())
    assert "Ann" not in client.get("/leaderboard/").text
    assert client.get(page).status_code == 404


@pytest.mark.parametrize("name", ["", "annplays.io"])
def test_a_name_unfit_for_strangers_is_never_shown(client, ann, name):
    page = opt_in(ann)
    Player.objects.update(name=name)
    for path in (page, "/leaderboard/"):
        assert "<bdi>A player</bdi>" in client.get(path).text
    ann.send("LEADERBOARD OFF")
    assert "needs a name" in ann.send("LEADERBOARD ON")
    assert Rating.objects.get().slug is None


def test_the_settings_page_opts_in_and_out(client, ann):
    sign_in(client, ann)
    assert "Your public page" in client.post("/me/settings/", {"section": "rating", "listed": "on"}, follow=True).text
    assert "Ann" in client.get("/leaderboard/").text
    assert "are private" in client.post("/me/settings/", {"section": "rating"}, follow=True).text
    assert "Ann" not in client.get("/leaderboard/").text


def test_the_operator_sees_a_rating_and_can_unlist_it(ann, admin_client):
    page, pk = opt_in(ann), ann.player.pk
    for path in ("/admin/ratings/rating/?q=Ann", f"/admin/ratings/rating/{pk}/change/"):
        assert ">1234<" in admin_client.get(path).text
    admin_client.post("/admin/ratings/rating/", {"action": "unlist", "_selected_action": pk})
    assert admin_client.get(page).status_code == 404
