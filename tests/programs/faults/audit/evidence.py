"""Everything that the audit reads: the database as the run left it, and what the providers saw."""

from collections import Counter, defaultdict
from dataclasses import dataclass

from games.engine.events import Called, Claimed, Event, Opened, Rolled
from games.engine.records import load_event
from games.engine.rules import HouseRules


@dataclass(frozen=True)
class Happening:
    event: Event
    at: float
    turn: int  # The turn in which it happened.
    turn_began_at: float
    move: str | None  # What a player must have typed to cause it.


class Game:
    def __init__(self, table, addresses, rows):
        self.table, self.addresses = table, addresses
        self.rules = HouseRules(table.strikes)
        self.history = []
        turn, began_at, before = 0, 0.0, None
        for row in sorted(rows, key=lambda row: row.number):
            event = load_event(row.record)
            self.history.append(Happening(event, row.at, turn, began_at, _typed(event, before)))
            if isinstance(event, Opened | Claimed):
                turn, began_at = turn + 1, row.at
            before = event

    def events(self, kind, until=float("inf")):
        return [each.event for each in self.history if isinstance(each.event, kind) and each.at <= until]


class Evidence:
    def __init__(self, plan, database, carrier, provider, storm):
        self.plan, self.weather, self.faults, self.injected = plan, storm.weather, list(storm.faults), storm.tally
        self.figures = Counter()
        self.posts, self.client_errors = list(carrier.posts), list(carrier.client_errors)
        self.messages = [post for post in carrier.acknowledged if post.kind == "message"]
        self.callbacks = {(post.source, post.text): post for post in carrier.acknowledged if post.kind == "callback"}
        self.accepted = list(provider.accepted)
        self.accepted_for = grouped(self.accepted, lambda each: each.sent.to)

        self.address_of = {contact.id: contact.address for contact in database.all("notifications_contact")}
        self.inbox = database.all("notifications_inboundmessage")
        self.outbox = database.all("notifications_outboundmessage")
        self.outbox_for = grouped(self.outbox, lambda row: self.address_of[row.contact_id])
        self.alerts = database.all("notifications_alert")
        self.games = self._read_games(database)
        self.seat_of = {address: (game, seat) for game in self.games for seat, address in enumerate(game.addresses)}

    def _read_games(self, database):
        players = {player.id: self.address_of[player.preferred_contact_id] for player in database.all("games_player")}
        seats = grouped(sorted(database.all("games_seat"), key=lambda seat: seat.position), lambda seat: seat.table_id)
        events = grouped(database.all("games_tableevent"), lambda event: event.table_id)
        return [
            Game(table, [players[seat.player_id] for seat in seats[table.id]], events[table.id])
            for table in database.all("games_table")
        ]


def grouped(items, key):
    groups = defaultdict(list)
    for item in items:
        groups[key(item)].append(item)
    return groups


def _typed(event, before):
    match event:
        case Rolled() if not isinstance(before, Opened):
            return "ROLL"
        case Claimed():
            return event.claim.digits
        case Called():
            return "CALL"
    return None
