"""What the audits know of the database. It is read in plain SQL, and each event only once."""

import json
from collections import defaultdict
from dataclasses import dataclass
from datetime import UTC, datetime

from django.db import connection

from games.services import hooks

# A rating depends on who held a seat at the moment that its game ended, which a deletion or a merge then erases.
JOURNAL = """
CREATE TABLE journal (id INTEGER PRIMARY KEY, what, one, other);
CREATE TRIGGER won AFTER INSERT ON games_tableevent WHEN new.record ->> 'kind' = 'won' BEGIN
    INSERT INTO journal (what, one, other) SELECT 'won', new.table_id, json_group_array(json_array(position, player_id))
    FROM games_seat WHERE table_id = new.table_id;
END;
CREATE TRIGGER held AFTER UPDATE ON games_seat WHEN new.held_by_bot AND NOT old.held_by_bot BEGIN
    INSERT INTO journal (what, one, other) VALUES ('held', new.table_id, new.position);
END;
CREATE TRIGGER gone AFTER DELETE ON games_player BEGIN
    INSERT INTO journal (what, one) VALUES ('gone', old.id);
END;
"""


def when(text):
    return datetime.fromisoformat(text).replace(tzinfo=UTC)


def stored(moment):
    return str(moment.replace(tzinfo=None))


@dataclass
class Row:
    """Of the outbox."""

    intent: dict
    receipt: dict

    @property
    def table(self):
        return self.intent.get("table_id")


class Ledger:
    def __init__(self, world):
        self.world, self.database = world, connection.connection
        self.events, self.latest = defaultdict(list), 0

    def __enter__(self):
        self.database.executescript(JOURNAL)
        hooks.players_merging.connect(self._note_merge)
        return self

    def __exit__(self, *_):
        hooks.players_merging.disconnect(self._note_merge)

    def all(self, query, *values):
        return self.database.execute(query, values).fetchall()

    def one(self, query, *values):
        return self.database.execute(query, values).fetchone()

    def catch_up(self):
        world = self.world
        new = self.all("SELECT id, table_id, record FROM games_tableevent WHERE id > ? ORDER BY id", self.latest)
        for self.latest, table, record in new:
            event, earlier = json.loads(record), self.events[table]
            kind = event["kind"]
            if kind in ("claimed", "called") or (kind == "rolled" and earlier[-1]["kind"] != "opened"):
                is_own = self.sitter(table, event["seat"]) in world.actors
                world.figures["moves by people" if is_own else "moves by bots"] += 1
            world.figures["games"] += kind in ("won", "abandoned")
            earlier.append(event)
            world.note("*", table, *event.values())
            for audit in world.audits:
                audit.happened(table, event)

    def sitter(self, table, position):
        found = self.one(
            """SELECT address FROM games_seat seat JOIN games_player player ON player.id = seat.player_id
            JOIN notifications_contact contact ON contact.id = preferred_contact_id
            WHERE table_id = ? AND position = ?""",
            table,
            position,
        )
        return found and self.world.lines[found[0]].person

    def seats_of(self, address):
        """Position by table."""
        return dict(
            self.all(
                """SELECT table_id, position FROM notifications_contact contact
                JOIN games_playercontact owner ON owner.contact_id = contact.id
                JOIN games_seat seat ON seat.player_id = owner.player_id WHERE address = ?""",
                address,
            )
        )

    def row_behind(self, envelope):
        intent, receipt = self.one(
            """SELECT intent, receipt FROM notifications_outboundmessage message INDEXED BY outbox_queue
            JOIN notifications_contact contact ON contact.id = contact_id
            WHERE status = 'sending' AND address = ? AND body = ?""",
            envelope.to,
            envelope.text,
        )
        return Row(json.loads(intent), json.loads(receipt))

    def _note_merge(self, kept, absorbed, **_):
        self.world.figures["accounts joined"] += 1
        self.all("INSERT INTO journal (what, one, other) VALUES ('merged', ?, ?)", kept.pk, absorbed.pk)
