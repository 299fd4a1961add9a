"""Everything that the audit reads: the database as the run left it, and what the providers saw."""

from collections import Counter, defaultdict
from dataclasses import dataclass

from games.engine.events import Called, Claimed, Event, Opened, Rolled
from games.engine.records import load_event
from games.engine.rules import HouseRules
from tests.programs.faults.players import WHATSAPP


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
    def __init__(self, plan, database, carrier, provider, storm, standings):
        self.plan, self.weather, self.faults, self.injected = plan, storm.weather, list(storm.faults), storm.tally
        self.figures = Counter()
        self.posts, self.client_errors = list(carrier.posts), list(carrier.client_errors)
        self.messages = [post for post in carrier.acknowledged if post.kind == "message"]
        self.callbacks = {(post.source, post.text): post for post in carrier.acknowledged if post.kind == "callback"}
        self.accepted = list(provider.accepted)
        self.accepted_for = grouped(self.accepted, lambda each: each.sent.to)

        contacts = database.all("notifications_contact")
        self.address_of = {contact.id: as_written(contact.channel, contact.address) for contact in contacts}
        self.players = {each.id: self.address_of[each.preferred_contact_id] for each in database.all("games_player")}
        self.inbox = database.all("notifications_inboundmessage")
        self.outbox = database.outbox()
        self.outbox_for = grouped(self.outbox, lambda row: self.address_of[row.contact_id])
        self.alerts = database.all("notifications_alert")
        self.games = self._read_games(database)
        self.seats_of = defaultdict(list)  # Earliest first. Nobody here plays two games at once.
        for game in self.games:
            for seat, address in enumerate(game.addresses):
                self.seats_of[address].append((game, seat))

        self.waiting = [self.players[wait.player_id] for wait in database.all("matchmaking_wait")]
        self.standings = standings
        self.seasons, self.rounds, self.fixtures, self.members, self.entries = (
            database.all(f"leagues_{name}") for name in ("season", "round", "fixture", "member", "entry")
        )

    def _read_games(self, database):
        seats = grouped(sorted(database.all("games_seat"), key=lambda seat: seat.position), lambda seat: seat.table_id)
        events = grouped(database.all("games_tableevent"), lambda event: event.table_id)
        return [
            Game(table, [self.players[seat.player_id] for seat in seats[table.id]], events[table.id])
            for table in database.all("games_table")
        ]


def as_written(channel, address):
    """As the provider has it."""
    return WHATSAPP + address if channel == "whatsapp" else address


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
