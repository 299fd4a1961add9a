"""Games and seasons end, replay, and add up."""

import json
from collections import Counter, defaultdict
from math import isclose

from openskill.models import PlackettLuce

from games.engine import play as engine
from games.engine.moves import Call, Claim, Refusal, Resign, Roll, TimeOut
from games.engine.ranks import Rank
from games.engine.records import dump_event
from games.leagues import standings
from games.leagues.models import Season
from games.models import Table
from tests.programs.world.audit.base import Audit

MOVES = {"rolled": Roll(), "called": Call(), "timed_out": TimeOut(), "resigned": Resign()}


class Endings(Audit):
    name = "every table and league ends"

    def finish(self):
        for table, status in self.ledger.all("SELECT id, status FROM games_table WHERE finished_at IS NULL"):
            self.breach(f"table {table} is still {status}")
        for season, ended_at in self.ledger.all("SELECT id, ended_at FROM leagues_season WHERE began_at IS NOT NULL"):
            self.figures["seasons"] += 1
            if not ended_at:
                self.breach(f"season {season} has not ended")


class Replays(Audit):
    """The engine plays the recorded moves afresh from the seed, which must give the same events and the saved state."""

    name = "every game replays"

    def finish(self):
        for table in Table.objects.filter(saved_state__isnull=False):
            if flaw := self._flaw(table, self.ledger.events[table.pk]):
                self.breach(f"table {table.pk} {flaw}")

    def _flaw(self, table, events):
        dice = table.dice
        seats = len(table.state.seats) - sum(event["kind"] == "arrived" for event in events)
        outcome, done = engine.begin(table.rules, seats, dice.opener(seats), dice), 0
        while True:
            replayed = [dump_event(event) for event in outcome.events]
            if not replayed or replayed != events[done : done + len(replayed)]:
                return f"has {events[done : done + len(replayed)]} where its moves give {replayed}"
            if (done := done + len(replayed)) == len(events):
                return None if outcome.state == table.state else "has a state that its events do not give"
            outcome = self._cause_of(events[done], outcome.state, dice)
            if isinstance(outcome, Refusal):
                return f"holds an illegal move: {events[done]}"

    def _cause_of(self, event, state, dice):
        match event["kind"]:
            case "arrived":
                return engine.admit(state)
            case "last_round":
                return engine.last_round(state)
            case "closed":
                return engine.close(state, dice)
            case "abandoned":
                return engine.abandon(state)
            case "claimed":
                return engine.play(state, event["seat"], Claim(Rank.parse(event["claim"])), dice)
            case kind:
                return engine.play(state, event["seat"], MOVES[kind], dice)


def places_in(events, seats):
    """By seat: the winner, then those still in by strikes and calls won, then the rest, the last to leave first."""
    strikes, calls_won, left_at = Counter(), Counter(), {}
    for number, event in enumerate(events):
        if event["kind"] == "called":
            strikes[event["loser"]] = event["strikes"]
            calls_won[event["seat"] + event["claimant"] - event["loser"]] += 1
        elif event["kind"] == "timed_out":
            strikes[event["seat"]] = event["strikes"]
        elif event["kind"] in ("went_out", "resigned"):
            left_at[event["seat"]] = number
    merit = {
        seat: (seat == events[-1]["seat"], left_at.get(seat, len(events)), -strikes[seat], calls_won[seat])
        for seat in seats
    }
    return {seat: 1 + sum(other > merit[seat] for other in merit.values()) for seat in seats}


class Recount(Audit):
    """From the events alone, by the rules in docs/strangers.md and docs/leagues.md."""

    name = "ratings and standings match a recount"

    def finish(self):
        counted = self._ratings()
        kept = {
            row[0]: row[1:]
            for row in self.ledger.all("SELECT player_id, mu, sigma, games, wins FROM ratings_rating WHERE games")
        }
        for player in sorted(counted.keys() | kept.keys()):
            ours, theirs = counted.get(player), kept.get(player)
            if not (ours and theirs and all(map(isclose, ours, theirs))):
                self.breach(f"player {player} is rated {theirs}, and the recount gives {ours}")
        for season in Season.objects.filter(ended_at__isnull=False):
            self._check_season(season)

    def _ratings(self):
        model, ratings, held = PlackettLuce(), {}, set()
        newcomer = model.mu, model.sigma, 0, 0
        rated = """SELECT id FROM games_table WHERE is_matched AND rematch_of_id IS NULL
            AND id NOT IN (SELECT table_id FROM games_seat WHERE bot != '')"""
        rated = {table for (table,) in self.ledger.all(rated)}
        for what, one, other in self.ledger.all("SELECT what, one, other FROM journal ORDER BY id"):
            if what == "held":
                held.add((one, other))
            elif what == "gone":
                ratings.pop(one, None)
            elif what == "merged" and other in ratings:
                mus, sigmas, games, wins = zip(ratings.get(one, newcomer), ratings[other], strict=True)
                ratings[one] = (mus[0] * games[0] + mus[1] * games[1]) / sum(games), min(sigmas), sum(games), sum(wins)
            elif what == "won" and one in rated:
                self.figures["rated games"] += 1
                players = dict(sorted(json.loads(other)))
                places = places_in(self.ledger.events[one], players)
                before = [ratings.get(player, newcomer) for player in players.values()]
                after = model.rate([[model.rating(*each[:2])] for each in before], ranks=list(places.values()))
                for (seat, player), (mu, _, games, wins), [new] in zip(players.items(), before, after, strict=True):
                    if player and not ((one, seat) in held and new.mu > mu):
                        ratings[player] = new.mu, new.sigma, games + 1, wins + (places[seat] == 1)
        return ratings

    def _check_season(self, season):
        entries = self.ledger.all(
            """SELECT member_id, is_final, table_id, position FROM leagues_entry entry
            JOIN leagues_round round ON round.id = round_id LEFT JOIN games_seat seat ON seat.id = seat_id
            WHERE season_id = ?""",
            season.pk,
        )
        seats, points, wins = defaultdict(list), Counter(), Counter()
        for _, _, table, seat in entries:
            seats[table].append(seat)
        for member, is_final, table, seat in entries:
            events = self.ledger.events[table]
            if not events or events[-1]["kind"] != "won":
                points[member] += 0 if is_final else 6
                continue
            places = places_in(events, seats[table])
            own = places.pop(seat)
            if not is_final:
                points[member] += sum(12 if own < each else 6 * (own == each) for each in places.values()) / len(places)
                wins[member] += own == 1
            elif own == 1 and season.champion_id != member:
                self.breach(f"member {member} won the final of season {season.pk}, and is not its champion")
        lines = standings.of(season).lines
        shown = {line.member_id: (line.points, line.wins) for line in lines}
        counted = {member: (total, wins[member]) for member, total in points.items()}
        if any(shown.get(each, (0, 0)) != counted.get(each, (0, 0)) for each in shown.keys() | counted.keys()):
            self.breach(f"season {season.pk} shows {shown}, and the recount gives {counted}")
        if list(shown.values()) != sorted(shown.values(), reverse=True):
            self.breach(f"season {season.pk} is out of order: {shown}")
