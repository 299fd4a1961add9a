import re

import pytest
from django.db import connection, transaction

from games.accounts.deleting import delete_account
from games.accounts.export import export
from games.letters import Letters
from games.models import Table
from games.ratings import counting, skill
from games.ratings.models import Rating
from games.ratings.scale import PRIOR
from games.services.sitting import Sitting
from games.services.tables import lobby, turns
from tests.support.locking import holding


def rating(person):
    return Rating.objects.get(player=person.player)


def test_a_matched_game_is_rated_once_by_finishing_order(people, match):
    ann, bo, cy = people
    game = match(ann, bo, cy)
    bo.send("RESIGN")
    assert not Rating.objects.exists()
    ann.send("RESIGN")
    counting.rate(Sitting.of(game.table))
    assert rating(cy).mu > rating(ann).mu > rating(bo).mu
    assert [(rating(each).games, rating(each).wins) for each in people] == [(1, 0), (1, 0), (1, 1)]


@pytest.mark.parametrize("company", ["friends", "a bot", "a rematch"])
def test_games_with_chosen_company_or_bots_are_unrated(club, people, company):
    ann, bo, cy = people
    earlier = club.lobby(cy).table if company == "a rematch" else None
    game = club.lobby(ann, bo)
    if company == "a bot":
        ann.send("BOT")
    ann.send("BEGIN")
    Table.objects.filter(pk=game.table_id).update(is_matched=company != "friends", rematch_of=earlier)
    ann.send("RESIGN")
    bo.send("RESIGN")
    assert game.state.winner is not None
    assert not Rating.objects.exists()


def test_a_game_that_nobody_won_is_unrated(people, match):
    game = match(*people)
    turns.abandon(Sitting.lock(game.table_id), Letters())
    assert game.table.is_finished
    assert not Rating.objects.exists()


@pytest.mark.parametrize("wins", [True, False])
def test_a_seat_once_left_to_a_bot_can_lose_points_but_gain_none(people, match, wins):
    ann, bo, _ = people
    match(ann, bo)
    bo.send("AWAY BOT")
    bo.send("BACK")
    (ann if wins else bo).send("RESIGN")
    assert rating(ann).games == 1
    assert rating(bo).games == (0 if wins else 1)
    assert rating(bo).mu == PRIOR.mu if wins else rating(bo).mu < PRIOR.mu


def test_deleting_takes_the_rating_and_the_others_are_still_rated(people, match):
    ann, bo, cy = people
    Rating.objects.create(player=cy.player, games=20, slug="cy")
    match(ann, bo, cy)
    delete_account(cy.player)
    bo.send("RESIGN")
    assert Rating.objects.count() == 2
    assert rating(ann).mu > rating(bo).mu


def test_joined_accounts_weigh_as_their_games_do_and_make_nobody_public(people):
    ann, bo, _ = people
    Rating.objects.create(player=ann.player, mu=30, sigma=7, games=5, wins=4)
    Rating.objects.create(player=bo.player, mu=20, sigma=5, games=15, wins=3, slug="bo")
    bo.connect(re.search(r"CONNECT \d{8}", ann.send("CONNECT"))[0])
    assert Rating.objects.count() == 1
    held = {"points": 900, "mu": 22.5, "sigma": 5, "games": 20, "wins": 7, "on_leaderboard": False}
    assert export(ann.player)["rating"] == held


def test_matchmaking_gets_a_skill_for_everyone(people, django_assert_num_queries):
    ann, bo, cy = (each.player for each in people)
    Rating.objects.create(player=ann, mu=31, games=1)
    assert skill.of([ann.pk, bo.pk]) == {ann.pk: 31, bo.pk: 25}
    with django_assert_num_queries(2):
        assert skill.of(type(ann).objects.values_list("pk", flat=True)) == {ann.pk: 31, bo.pk: 25, cy.pk: 25}


@pytest.mark.skipif(connection.vendor != "postgresql", reason="SQLite has one writer at a time.")
@pytest.mark.django_db(transaction=True)
def test_games_that_end_at_once_all_count(people, match):
    ann, bo, cy = people
    first, second, rival = match(ann, bo), match(ann, cy), match(cy, bo)
    Rating.objects.bulk_create(Rating(player=each.player) for each in people)

    def end(game):
        sitting = Sitting.lock(game.table_id)
        lobby.resign(sitting, sitting.seats[0], Letters())

    def end_the_first():
        end(first)
        return Table.objects.filter(pk=second.table_id)

    # Were rows locked, the rival would hold Cy's and wait for Bo's, while we held Bo's and waited for Cy's.
    with holding(Later(end_the_first), against=transaction.atomic(lambda: end(rival))):
        end(second)
    assert [rating(each).games for each in people] == [2, 2, 2]


class Later:
    """Rows that are found inside the transaction that holds them."""

    def __init__(self, find):
        self.find = find

    def select_for_update(self, **how):
        return self.find().select_for_update(**how)
