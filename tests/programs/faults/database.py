"""The product's database from outside, in plain SQL, so that the audit shares no query with the product."""

import json
import sqlite3
from contextlib import closing
from datetime import UTC, datetime
from types import SimpleNamespace

import psycopg

from tests.programs.faults.players import POISON

JSON_COLUMNS = ("intent", "record", "saved_state")
UNFINISHED = """
    SELECT (SELECT count(*) FROM games_table WHERE status != 'finished')
    + (SELECT count(*) FROM leagues_season WHERE ended_at IS NULL)
    + (SELECT count(*) / 2 FROM matchmaking_wait)
    + (SELECT count(*) FROM notifications_inboundmessage WHERE status IN ('pending', 'held'))
    + (SELECT count(*) FROM notifications_outboundmessage WHERE status IN ('ready', 'sending', 'retrying'))
    + (SELECT count(*) FROM notifications_earlyreport JOIN notifications_outboundmessage USING (provider_id)) AS total
"""


class Database:
    def __init__(self, deployment):
        self.url = deployment.environment.get("DATABASE_URL")
        self.file = deployment.folder / "data" / "mia.sqlite3"

    def query(self, sql):
        """Rows with their JSON read, and their times in seconds since the epoch."""
        with closing(psycopg.connect(self.url) if self.url else sqlite3.connect(self.file, timeout=60)) as connection:
            cursor = connection.execute(sql)
            names = [column[0] for column in cursor.description or ()]
            rows = cursor.fetchall() if names else []
            connection.commit()
        return [SimpleNamespace(**dict(map(_read, names, row))) for row in rows]

    def all(self, table):
        return self.query(f"SELECT * FROM {table} ORDER BY id")

    def is_at_rest(self):
        return not self.query(UNFINISHED)[0].total

    def has_begun(self):
        return self.all("leagues_round") and not self.query("SELECT id FROM games_table WHERE status = 'lobby'")

    def games_in_play(self):
        return self.query("SELECT count(*) AS total FROM games_table WHERE status != 'finished'")[0].total

    def moves_played(self):
        """A round's first roll is nobody's move."""
        moves = "CASE WHEN kind IN ('rolled', 'claimed', 'called') THEN 1 WHEN kind = 'opened' THEN -1 END"
        kind = "record ->> 'kind'" if self.url else "json_extract(record, '$.kind')"
        events = f"SELECT {kind} AS kind FROM games_tableevent"
        return self.query(f"SELECT sum({moves}) AS total FROM ({events}) AS events")[0].total or 0

    def bring_forward(self, table_id, column, at):
        moment = f"{datetime.fromtimestamp(at, UTC):%F %T.%f}{'+00' if self.url else ''}"
        self.query(f"UPDATE games_table SET {column} = '{moment}' WHERE id = {table_id}")
        self.query(f"UPDATE games_timer SET due_at = '{moment}' WHERE table_id = {table_id} AND kind = 'closing'")

    def watch_outbox(self):
        """A WhatsApp message turns whatever waits for its sender into an answer, so keep how each row was queued."""
        self.query("CREATE TABLE queued AS SELECT id, priority, created_at FROM notifications_outboundmessage")
        keep = "INSERT INTO queued VALUES (NEW.id, NEW.priority, NEW.created_at);"
        action = f"BEGIN {keep} END"
        if self.url:
            self.query(f"CREATE FUNCTION keep() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN {keep} RETURN NULL; END'")
            action = "EXECUTE FUNCTION keep()"
        self.query(f"CREATE TRIGGER keep AFTER INSERT ON notifications_outboundmessage FOR EACH ROW {action}")

    def outbox(self):
        """Each row as it ended, with the priority and time that it was queued with."""
        rows = self.all("notifications_outboundmessage")
        queued = {row.id: vars(row) for row in self.all("queued")}
        return [SimpleNamespace(**vars(row) | queued[row.id]) for row in rows]

    def plant_poison(self):
        """Handling that message then fails at its last statement, with all its work to roll back."""
        table, rule = "notifications_inboundmessage", f"status = 'done' AND {{row}}text = '{POISON}'"
        if self.url:
            self.query(f"ALTER TABLE {table} ADD CHECK (NOT ({rule.format(row='')}))")
        else:
            refuse = "BEGIN SELECT RAISE(ABORT, 'poison'); END"
            self.query(f"CREATE TRIGGER poison BEFORE UPDATE ON {table} WHEN NEW.{rule.format(row='NEW.')} {refuse}")


def _read(name, value):
    if isinstance(value, str) and name in JSON_COLUMNS:
        value = json.loads(value)
    elif isinstance(value, str) and (name == "at" or name.endswith("_at")):
        value = datetime.fromisoformat(value).replace(tzinfo=UTC)
    return name, value.timestamp() if isinstance(value, datetime) else value
