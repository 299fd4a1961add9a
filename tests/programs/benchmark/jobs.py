"""Builds a club of some multiple of the usual size, and prints the time, queries and memory of each job in it."""

import json
import sys
import time
import tracemalloc
from functools import partial
from random import Random
from statistics import median

import django

import mia_project  # noqa: F401  It names the settings.

django.setup()

from django.contrib.auth.models import User  # noqa: E402
from django.db import connection, transaction  # noqa: E402
from django.test import Client  # noqa: E402
from django.urls import reverse  # noqa: E402

from games.bots.choice import choose  # noqa: E402
from games.bots.levels import Level  # noqa: E402
from games.commands.vocabulary import New  # noqa: E402
from games.engine import play as engine  # noqa: E402
from games.engine.events import Called  # noqa: E402
from games.engine.rules import HouseRules  # noqa: E402
from games.engine.state import Step  # noqa: E402
from games.engine.view import View  # noqa: E402
from games.leagues import membership, organising, rounds  # noqa: E402
from games.letters import Letters  # noqa: E402
from games.models import Player, PlayerContact, Table  # noqa: E402
from games.pages.session import PROOF_KEY  # noqa: E402
from games.ratings.models import Rating  # noqa: E402
from games.services.sitting import Sitting  # noqa: E402
from games.services.tables import lobby, options, setup, turns  # noqa: E402
from notifications.models import InboundMessage, OutboundMessage  # noqa: E402
from tests.programs.benchmark import cloning  # noqa: E402
from tests.programs.benchmark.crowd import NAMES  # noqa: E402
from tests.programs.benchmark.stopwatch import move, next_move, run_tasks_here, sweep  # noqa: E402

# The usual size. Ten times the seats and the members is the most that the product allows.
SEATS, HANDS_PLAYED, PAST_GAMES, MEMBERS, OTHER_GAMES = 2, 3, 20, 20, 100
ROUNDS_PLAYED = 3

chance = Random(0)


def arrive(count):
    for number in range(count):
        move(f"+1212{2_000_000 + number}", f"NAME {NAMES[number % len(NAMES)]}")
    players = list(Player.objects.order_by("pk"))
    Rating.objects.bulk_create(Rating(player=each, mu=each.pk % 40, games=50, slug=f"p{each.pk}") for each in players)
    return players


@transaction.atomic
def begin(players, strikes=5):
    sitting, letters = setup.new_table(players[0], HouseRules(strikes), options.turn_length(New())), Letters()
    for player in players:
        setup.seat_latecomer(sitting, player, letters)
    lobby.start(sitting, letters)
    return sitting.table


@transaction.atomic
def play_unheard(table, hands=sys.maxsize):
    """Bots choose the moves, which are saved at one go, and nobody is sent a word of them."""
    sitting = Sitting.lock(table.pk)
    state, dice, events = sitting.table.state, sitting.table.dice, []
    while hands and not state.is_over:
        outcome = engine.play(state, state.mover, choose(Level.STEADY, View.of(state, state.mover), chance), dice)
        state = outcome.state
        events += outcome.events
        hands -= isinstance(outcome.events[0], Called)
    turns._advance(sitting, engine.Outcome(state, tuple(events)), Letters(), answered=True)
    sitting.table.seats.update(told_through=sitting.table.event_count)
    return sitting.table


def play_by_text(table, until):
    table = Table.objects.get(pk=table.pk)
    if table.shown_at is None:
        move(next_move(table)[0], "STATUS")
    while not until(table.state):
        move(*next_move(table))
        before, table = table, Table.objects.get(pk=table.pk)
        assert table.event_count > before.event_count, "The move was refused"
    return table


@transaction.atomic
def play_league(players):
    """It is left with its next round due."""
    league = organising.found(
        players[0], "Office", New(strikes=2), Letters(), rounds=ROUNDS_PLAYED + 1, is_weekly=False
    )
    for player in players:
        membership.join(league, player, Letters())
    organising.begin(league, players[0], Letters())
    for _ in range(ROUNDS_PLAYED):
        assert rounds.run()
        for table in Table.objects.filter(status="playing"):
            play_unheard(table)
        assert rounds.run()
    OutboundMessage.objects.filter(status="ready").delete()
    return league


@transaction.atomic
def seat_a_round():
    assert rounds.run()
    transaction.set_rollback(True)


def browser_of(player):
    """Signed in as the operator, too."""
    client = Client(SERVER_NAME="127.0.0.1")
    client.force_login(User.objects.create_superuser("operator"))
    session = client.session
    session[PROOF_KEY] = PlayerContact.objects.get(player=player).pk
    session.save()
    return client


def jobs(times):
    """Each is a function that gets ready, and returns the work to measure."""
    sweep()
    players = arrive(MEMBERS * times)
    play_by_text(begin(players[:2]), until=lambda state: state.is_over)
    league = play_league(players)
    for number in range(PAST_GAMES * times):
        play_unheard(begin([players[0], players[1 + number % (len(players) - 1)]]))
    story = play_unheard(begin(players[: SEATS * times]))
    live = play_unheard(begin(players[: SEATS * times], strikes=10), HANDS_PLAYED * times)
    phone, client = players[0].preferred_contact.address, browser_of(players[0])

    def claim():
        return partial(move, *next_move(play_by_text(live, until=lambda state: state.step is Step.CLAIM)))

    def page(*route):
        answer = client.get(reverse(route[0], args=route[1:]))
        assert answer.status_code == 200, f"{route[0]} answered {answer.status_code}"
        return answer.content

    claim()()
    with transaction.atomic():
        cloning.fill(OTHER_GAMES * times, OTHER_GAMES * times // 10)
    connection.cursor().execute("ANALYZE")
    repeatable = {
        "An idle sweep": (sweep,),
        "STATS": (move, phone, "STATS"),
        "STANDINGS": (move, phone, "STANDINGS"),
        "Seating a league's round": (seat_a_round,),
        "A live table's page": (page, "table", live.slug),
        "A finished game's story": (page, "table", story.slug),
        "My tables": (page, "account"),
        "The leaderboard": (page, "leaderboard"),
        "A league's page": (page, "league", league.slug),
        "The status page": (page, "status"),
    }
    return {"A move": claim} | {name: partial(partial, *call) for name, call in repeatable.items()}


def cost_of(get_ready, samples):
    """The first run warms the caches. Queries and memory have runs of their own, since counting them takes time."""
    get_ready()()
    work, queries = get_ready(), []
    with connection.execute_wrapper(lambda execute, *query: queries.append(None) or execute(*query)):
        content = work()
    seconds = []
    for _ in range(samples):
        work, began = get_ready(), time.process_time()
        work()
        seconds.append(time.process_time() - began)
    work = get_ready()
    tracemalloc.start()
    work()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    cost = {"ms": median(seconds) * 1000, "queries": len(queries), "kB at the peak": peak / 1000}
    return cost | ({"kB of HTML": len(content) / 1000} if content else {})


if __name__ == "__main__":
    times, samples = map(int, sys.argv[1:])
    run_tasks_here()
    costs = {name: cost_of(job, samples) for name, job in jobs(times).items()}
    assert not InboundMessage.objects.exclude(status="done").exists()
    print(json.dumps(costs))
